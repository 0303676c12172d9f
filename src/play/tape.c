#include "play/tape.h"

#include <string.h>

constexpr size_t WORD_SIZE = 2;
constexpr size_t HEAD_SIZE = 2;
constexpr size_t INPUT_WORDS = sizeof(struct game_input) / WORD_SIZE;

static_assert(INPUT_WORDS == 8, "a byte has a bit for each word");

void
tape_add(struct tape *tape, struct game_input input)
{
	uint8_t entry[HEAD_SIZE + sizeof(input)] = { 1, 0 };
	size_t size = HEAD_SIZE;

	for (size_t word = 0; word < INPUT_WORDS; word++) {
		const uint8_t *now = (const uint8_t *)&input + word * WORD_SIZE;

		if (memcmp(now, (const uint8_t *)&tape->last + word * WORD_SIZE, WORD_SIZE) == 0)
			continue;
		entry[1] |= (uint8_t)(1u << word);
		memcpy(entry + size, now, WORD_SIZE);
		size += WORD_SIZE;
	}
	tape->full |= tape->length + size > TAPE_SIZE;
	if (tape->full)
		return;
	if (size == HEAD_SIZE && tape->length > 0 && tape->bytes[tape->last_entry] < UINT8_MAX) {
		tape->bytes[tape->last_entry]++;
		return;
	}
	memcpy(tape->bytes + tape->length, entry, size);
	tape->last_entry = tape->length;
	tape->length += size;
	tape->last = input;
}

bool
tape_next(const struct tape *tape, struct tape_reader *reader)
{
	if (reader->ticks_left > 0) {
		reader->ticks_left--;
		return true;
	}
	if (reader->at + HEAD_SIZE > tape->length)
		return false;

	const uint8_t *entry = tape->bytes + reader->at;

	if (reader->at + HEAD_SIZE + WORD_SIZE * (size_t)__builtin_popcount(entry[1]) >
	    tape->length)
		return false;
	reader->ticks_left = entry[0] - 1;
	reader->at += HEAD_SIZE;
	for (size_t word = 0; word < INPUT_WORDS; word++) {
		if (!(entry[1] >> word & 1))
			continue;
		memcpy((uint8_t *)&reader->input + word * WORD_SIZE, tape->bytes + reader->at,
		       WORD_SIZE);
		reader->at += WORD_SIZE;
	}
	return true;
}
