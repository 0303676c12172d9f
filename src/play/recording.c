#include "play/recording.h"

#include <errno.h>
#include <stdarg.h>
#include <string.h>

#include "games/registry.h"

#define MAGIC "FLIPREC2"
#define FIRST_MAGIC "FLIPREC1" /* known, so that the refusal can name its rules */

static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__,
	      "records are written as they lie in memory");

PLAIN_DATA_BEGIN
struct header {
	char magic[8], game[20];
	uint32_t rules_version, seed;
	uint16_t seats, first_level;
	int32_t options[GAME_MAX_OPTIONS];
	uint64_t levels_hash;
};
PLAIN_DATA_END

static size_t
inputs_size(const struct recording *recording)
{
	return (size_t)recording->game->max_players * sizeof(struct game_input);
}

void
recording_begin(struct recording *recording, FILE *file, const struct match *match)
{
	const struct game_setup *setup = &match->setup;
	struct header header = { .rules_version = match->game->rules_version,
				 .seed = setup->seed,
				 .seats = (uint16_t)setup->seats,
				 .first_level = (uint16_t)setup->first_level,
				 .levels_hash = setup->levels_hash };

	*recording = (struct recording){ .file = file, .game = match->game, .setup = *setup };
	memcpy(header.magic, MAGIC, sizeof(header.magic));
	snprintf(header.game, sizeof(header.game), "%s", match->game->name);
	memcpy(header.options, setup->options, sizeof(header.options));
	fwrite(&header, sizeof(header), 1, file);
}

static void
write_run(struct recording *recording)
{
	if (recording->run == 0)
		return;
	fwrite(&recording->run, sizeof(recording->run), 1, recording->file);
	fwrite(recording->inputs, inputs_size(recording), 1, recording->file);
	recording->run = 0;
}

void
recording_add(struct recording *recording, const struct game_input inputs[GAME_SEATS])
{
	if (recording->run == UINT16_MAX ||
	    memcmp(inputs, recording->inputs, inputs_size(recording)) != 0)
		write_run(recording);
	memcpy(recording->inputs, inputs, inputs_size(recording));
	recording->run++;
	recording->ticks++;
}

void
recording_finish(struct recording *recording, const struct match *match)
{
	write_run(recording);
	recording->final_hash = match_hash(match);
	fwrite(&recording->run, sizeof(recording->run), 1, recording->file);
	fwrite(&recording->final_hash, sizeof(recording->final_hash), 1, recording->file);
}

[[gnu::format(printf, 2, 3)]] static bool
refuse(struct recording *recording, const char *format, ...)
{
	va_list values;

	va_start(values, format);
	vsnprintf(recording->error, sizeof(recording->error), format, values);
	va_end(values);
	return false;
}

static bool
read_part(struct recording *recording, void *part, size_t size)
{
	if (fread(part, size, 1, recording->file) == 1)
		return true;
	if (ferror(recording->file))
		return refuse(recording, "%s", strerror(errno));
	return refuse(recording, "%s",
		      recording->game ? "the recording is cut short"
				      : "this is not a Flipcade recording");
}

static bool
setup_is_possible(const struct game *game, const struct header *header)
{
	for (int32_t i = 0; i < GAME_MAX_OPTIONS; i++) {
		if (header->options[i] < game->options[i].low ||
		    header->options[i] > game->options[i].high)
			return false;
	}
	return header->first_level <= GAME_MAX_FIRST_LEVEL && header->seats != 0 &&
	       header->seats >> game->max_players == 0;
}

static bool
read_run(struct recording *recording)
{
	if (!read_part(recording, &recording->run, sizeof(recording->run)))
		return false;
	if (recording->ticks + recording->run > RECORDING_MAX_TICKS)
		return refuse(recording, "the recording is longer than 24 hours");
	if (recording->run > 0)
		return read_part(recording, recording->inputs, inputs_size(recording));
	if (read_part(recording, &recording->final_hash, sizeof(recording->final_hash)) &&
	    fgetc(recording->file) != EOF)
		refuse(recording, "the recording is damaged: there is more after its end");
	return false;
}

/* A few bytes can stand for days of play, so a file's length is found before any of it is played.
 */
static bool
check_length(struct recording *recording)
{
	const off_t start = ftello(recording->file);
	struct recording ahead = *recording;

	if (start < 0)
		return true;
	for (; read_run(&ahead); ahead.run = 0)
		ahead.ticks += ahead.run;
	if (ahead.ticks + ahead.run > RECORDING_MAX_TICKS)
		return refuse(recording, "%s", ahead.error);
	return fseeko(recording->file, start, SEEK_SET) == 0 ||
	       refuse(recording, "%s", strerror(errno));
}

bool
recording_open(struct recording *recording, FILE *file)
{
	struct header header;

	*recording = (struct recording){ .file = file };
	if (!read_part(recording, &header, sizeof(header)))
		return false;
	if (memcmp(header.magic, MAGIC, sizeof(header.magic)) != 0 &&
	    memcmp(header.magic, FIRST_MAGIC, sizeof(header.magic)) != 0)
		return refuse(recording, "this is not a Flipcade recording");
	header.game[sizeof(header.game) - 1] = '\0';

	const int32_t index = registry_find(header.game);

	if (index < 0)
		return refuse(recording,
			      "the recording is of a game that this Flipcade does not have");
	recording->game = registry_game(index);
	if (header.rules_version != recording->game->rules_version)
		return refuse(
			recording,
			"the recording was made with rules version %u of %s, and this is version %u",
			header.rules_version, recording->game->name,
			recording->game->rules_version);
	if (!setup_is_possible(recording->game, &header))
		return refuse(recording,
			      "the recording is damaged: its seats or options are impossible");
	recording->setup = (struct game_setup){ .seed = header.seed,
						.seats = header.seats,
						.first_level = header.first_level,
						.levels_hash = header.levels_hash };
	memcpy(recording->setup.options, header.options, sizeof(header.options));
	return check_length(recording);
}

bool
recording_next(struct recording *recording, struct game_input inputs[GAME_SEATS])
{
	if (recording->run == 0 && !read_run(recording))
		return false;
	memcpy(inputs, recording->inputs, sizeof(recording->inputs));
	recording->run--;
	recording->ticks++;
	return true;
}
