#include "audio/notes.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define STEPS_PER_BAR 16
#define MAX_STEPS 1024
#define MAX_REPEATS 256
#define MAX_TRANSPOSE 48
#define MAX_LENGTH_MS (10 * 60 * 1000)
#define BLANKS " \t\n"

static const char drum_letters[DRUM_COUNT + 1] = "KSHOTC";

static bool
fail(struct notes_reader *reader, const char *fault)
{
	if (!reader->fault)
		reader->fault = fault;
	return false;
}

static bool
take(struct notes_reader *reader, char letter)
{
	if (*reader->next != letter)
		return false;
	reader->next++;
	return true;
}

/* Returns the place of the next letter in `letters`, or -1. */
static int32_t
take_one_of(struct notes_reader *reader, const char *letters)
{
	for (int32_t i = 0; letters[i]; i++)
		if (take(reader, letters[i]))
			return i;
	return -1;
}

static bool
take_number(struct notes_reader *reader, int32_t low, int32_t high, int32_t *number)
{
	char *end;
	const long value = strtol(reader->next, &end, 10);

	if (end == reader->next || isspace((unsigned char)*reader->next) || value < low ||
	    value > high)
		return false;
	reader->next = end;
	*number = (int32_t)value;
	return true;
}

static bool
end_word(struct notes_reader *reader)
{
	return strchr(BLANKS "]|", *reader->next) || fail(reader, "has stray letters at its end");
}

static bool
read_key(struct notes_reader *reader, struct note *note)
{
	static const int32_t semitones[] = { 0, 2, 4, 5, 7, 9, 11 };
	const int32_t letter = take_one_of(reader, "cdefgab");

	if (letter < 0)
		return fail(reader, "is not a note, a rest or a drum");

	const int32_t accidental = take(reader, '#') ? 1 : -(int32_t)take(reader, 'b');
	const int32_t octave = take_one_of(reader, "0123456789");

	if (octave < 0)
		return fail(reader, "needs an octave, as in c4");
	if (note->key_count == NOTES_MAX_CHORD)
		return fail(reader, "has more than four notes");
	note->keys[note->key_count++] =
		12 * (octave + 1) + semitones[letter] + accidental + reader->transpose;
	return true;
}

static bool
read_chord(struct notes_reader *reader, struct note *note)
{
	note->slides = take(reader, '~');
	do {
		const int32_t drum = take_one_of(reader, drum_letters);

		if (drum >= 0)
			note->drums |= 1U << drum;
		else if (!read_key(reader, note))
			return false;
	} while (take(reader, '+'));
	return true;
}

static bool
read_note(struct notes_reader *reader, struct note *note)
{
	*note = (struct note){ .volume = reader->volume };
	if (!take(reader, 'r') && !read_chord(reader, note))
		return false;
	if (take(reader, ':') && !take_number(reader, 1, MAX_STEPS, &reader->length))
		return fail(reader, "needs a length from 1 to 1024 steps");
	note->steps = reader->length;
	return end_word(reader);
}

static void
open_repeat(struct notes_reader *reader)
{
	if (reader->depth == NOTES_MAX_NESTING) {
		fail(reader, "nests more than four deep");
		return;
	}
	reader->repeats[reader->depth++] = (struct notes_repeat){ reader->next, reader->step, 0 };
}

static void
close_repeat(struct notes_reader *reader)
{
	struct notes_repeat *repeat = reader->depth ? &reader->repeats[reader->depth - 1] : nullptr;
	int32_t times;

	if (!repeat)
		fail(reader, "closes a repeat that was not opened");
	else if (!take_number(reader, 1, MAX_REPEATS, &times))
		fail(reader, "needs a count from 1 to 256, as in ]4");
	else if (repeat->start_step == reader->step)
		fail(reader, "repeats nothing");
	else if (++repeat->played < times)
		reader->next = repeat->start;
	else
		reader->depth--;
}

static void
read_setting(struct notes_reader *reader, int32_t low, int32_t high, int32_t *setting,
	     const char *fault)
{
	if (take_number(reader, low, high, setting))
		end_word(reader);
	else
		fail(reader, fault);
}

/* Reads a word that takes no time. Returns false if the next word is not one. */
static bool
read_mark(struct notes_reader *reader)
{
	if (take(reader, '['))
		open_repeat(reader);
	else if (take(reader, ']'))
		close_repeat(reader);
	else if (take(reader, 'v'))
		read_setting(reader, 0, 200, &reader->volume, "needs a volume from 0 to 200");
	else if (take(reader, '>'))
		read_setting(reader, -MAX_TRANSPOSE, MAX_TRANSPOSE, &reader->transpose,
			     "needs semitones from -48 to 48");
	else if (!take(reader, '|'))
		return false;
	else if (reader->step % STEPS_PER_BAR != 0)
		fail(reader, "is not on a multiple of 16 steps");
	return true;
}

void
notes_start(struct notes_reader *reader, const char *text)
{
	*reader = (struct notes_reader){ .next = text ? text : "", .length = 1, .volume = 100 };
}

bool
notes_next(struct notes_reader *reader, struct note *note)
{
	while (!reader->fault) {
		reader->next += strspn(reader->next, BLANKS);
		reader->word = reader->next;
		if (*reader->next == '\0')
			return reader->depth > 0 && fail(reader, "ends inside a repeat");
		if (!read_mark(reader) && read_note(reader, note)) {
			reader->step += note->steps;
			return true;
		}
	}
	return false;
}

static bool
check_part(const struct sound *sound, int32_t index, struct notes_report *report)
{
	const struct sound_part *part = &sound->parts[index];
	struct notes_reader reader;
	struct note note;

	notes_start(&reader, part->notes);
	while (notes_next(&reader, &note)) {
		const int64_t length_ms = (int64_t)reader.step * sound->step_ms;

		if (length_ms > MAX_LENGTH_MS)
			fail(&reader, "ends after more than ten minutes");
		else if (part->voice.volume == 0)
			fail(&reader, "is played by a voice with no volume");
		else if (length_ms > report->length_ms)
			report->length_ms = (int32_t)length_ms;
	}
	if (reader.fault)
		snprintf(report->fault, sizeof(report->fault),
			 "part %d, bar %d, after step %d: \"%.*s\" %s", index + 1,
			 reader.step / STEPS_PER_BAR + 1, reader.step % STEPS_PER_BAR,
			 (int)strcspn(reader.word, BLANKS), reader.word, reader.fault);
	return !reader.fault;
}

bool
notes_check(const struct sound *sound, struct notes_report *report)
{
	*report = (struct notes_report){};
	for (int32_t i = 0; i < SOUND_MAX_PARTS && sound->step_ms > 0; i++)
		if (!check_part(sound, i, report))
			return false;
	if (report->length_ms == 0)
		snprintf(report->fault, sizeof(report->fault), "it has no notes, or no step_ms");
	return report->length_ms > 0;
}
