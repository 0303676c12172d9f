/* Whatever a core writes in the shared memory, all that the cabinet makes of it is in bounds. */
#include "tests/fuzz/fuzz.h"

#include <string.h>
#include <sys/param.h>

#include "audio/pcm.h"
#include "base/text.h"
#include "cabinet/ui/core_picture.h"
#include "cores/choices.h"
#include "cores/shared.h"
#include "gfx/text.h"
#include "kms/scale.h"

static struct shared shared;

static void
scale(const struct picture_view *picture)
{
	static uint32_t display[320 * 240];
	struct scaler *scaler = scaler_create(SCALE_XRGB8888, picture->width % 2);
	struct geometry geometry;
	struct placement placement;

	REQUIRE(geometry_fit(&geometry, 320, 240, 0, GEOMETRY_ASPECT_AUTO));
	REQUIRE(placement_fit(&placement, &geometry, picture));
	scaler_draw(scaler, picture, &placement, display);
	scaler_destroy(scaler);
}

static void
use_sound(const struct audio_pcm *sound)
{
	static struct pcm_player *player;
	struct bus bus = {};

	if (!player)
		player = pcm_create();
	pcm_push(player, sound);
	for (int32_t block = 0; block < 20; block++)
		pcm_render(player, &bus);
	REQUIRE(isfinite(bus.left[0]));
}

static void
use_picture(struct picture_view picture, const char *message)
{
	static uint32_t pixels[96 * 64];
	const struct canvas canvas = canvas_wrap(pixels, 96, 64);
	struct geometry geometry;
	struct placement placement;

	REQUIRE(geometry_fit(&geometry, 1920, 1080, 90, GEOMETRY_ASPECT_AUTO));
	REQUIRE(placement_fit(&placement, &geometry, &picture));
	REQUIRE(picture.stride * picture.height <= CORE_MAX_PIXELS);
	core_picture_draw(&canvas, &picture, RECT(-3, 5, 96, 64));
	core_picture_detach(&picture);

	const struct canvas strip = core_picture_strip(&picture, CORE_PICTURE_STRIP_HEIGHT);

	text_wrap(&strip, 0, 0, STYLE(.max_width = strip.bounds.width), message);
	core_picture_stamp(&picture, &strip, true);
	core_picture_stamp(&picture, &strip, false);
	scale(&picture);
}

static void
use_options(void)
{
	static struct core_options options;
	struct choice choice;

	shared_read_options(&shared, &options);
	REQUIRE(options.count >= 0 && options.count <= CORE_MAX_OPTIONS);
	for (int32_t i = 0; i < MIN(options.count, 2); i++) {
		const struct core_option *option = &options.list[i];
		const int32_t place = choices_pick(option->values, option);

		REQUIRE(place >= 0 && place < choices_count_values(option));
		REQUIRE(text_is_utf8(option->label) && !strchr(option->key, '\n'));
		choices_value_at(option, place, choice.value, sizeof(choice.value));
	}
}

int
LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
	static int16_t sound[SHARED_SOUND_FRAMES * AUDIO_CHANNELS];
	const size_t room =
		offsetof(struct shared, options.list[2]) - offsetof(struct shared, reply);
	uint8_t *written = (uint8_t *)&shared + offsetof(struct shared, reply);
	struct core_report report = {};

	memset(written, 0, room);
	memcpy(written, data, MIN(size, room));
	memcpy(shared.sound, data, MIN(size, sizeof(shared.sound)));
	for (int32_t drawn = 0; drawn < 2 && shared_read_reply(&shared, drawn, &report, sound);
	     drawn++)
		REQUIRE(report.period_ns > 0 && report.sound.frames <= SHARED_SOUND_FRAMES);
	if (report.picture.pixels)
		use_picture(report.picture, report.message);
	use_sound(&report.sound);
	shared_read_cause(&shared, report.cause);
	REQUIRE(text_is_utf8(report.cause));
	use_options();
	return 0;
}
