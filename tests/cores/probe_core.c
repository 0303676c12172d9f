/*
 * A libretro core for tests. Its game is a text file of words such as "fps=50 crash=10", which say
 * how it behaves. The top row of its picture reports what it has been given, a number to a pixel,
 * the last row is white, and the rest is red on the left and blue on the right.
 */
#include <fcntl.h>
#include <libretro-common/libretro.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

#define MAX_SIDE 640
#define BATTERY_WORDS 8192
#define TONE_HZ 1000
#define SAMPLE_RATE 32000
#define DISCS 3
#define BUTTON(name) (1 << RETRO_DEVICE_ID_JOYPAD_##name)

/* tests/cores/probe.py has these in the same order. */
enum reading {
	FRAMES,
	PAD1,
	PAD2,
	PAD3,
	PAD4,
	STICK_X,
	LOOK_Y,
	MOUSE_X,
	MOUSE_Y,
	POINTER_X,
	POINTER_Y,
	POINTING,
	COINS,
	SHORTEST_COIN,
	BATTERY,
	DISC,
	LID_OPEN,
	SHADE,
	DEVICE,
	LATE_PAD1, /* as it was two frames ago */
	REACH,
	READINGS,
};

static retro_environment_t environment;
static retro_video_refresh_t show;
static retro_audio_sample_batch_t sound;
static retro_input_state_t control;
static char manner[256];
static uint32_t battery[BATTERY_WORDS], plugged, reach, unsaved_frames;

static struct {
	uint32_t readings[READINGS];
	uint32_t last_pad, coin_frames;
	double samples;
} state;

static int
setting(const char *name, int usual)
{
	char word[32];

	snprintf(word, sizeof(word), " %s=", name);
	return strstr(manner, word) ? (int)strtol(strstr(manner, word) + strlen(word), nullptr, 10)
				    : usual;
}

static bool
set_lid(bool open)
{
	state.readings[LID_OPEN] = open;
	return true;
}

static unsigned
get_disc(void)
{
	return state.readings[DISC];
}

static bool
set_disc(unsigned disc)
{
	if (state.readings[LID_OPEN])
		state.readings[DISC] = disc;
	return state.readings[LID_OPEN];
}

static unsigned
count_discs(void)
{
	return DISCS;
}

void
retro_set_environment(retro_environment_t call)
{
	static struct retro_variable options[] = { { "probe_shade", "Shade; light|dark|a, b" },
						   {} };
	static const struct retro_controller_description kinds[] = {
		{ "Pad", RETRO_DEVICE_JOYPAD },
		{ "Ball", RETRO_DEVICE_SUBCLASS(RETRO_DEVICE_MOUSE, 0) },
	};

	environment = call;
	environment(RETRO_ENVIRONMENT_SET_VARIABLES, options);
	environment(RETRO_ENVIRONMENT_SET_CONTROLLER_INFO,
		    (struct retro_controller_info[]){ { kinds, 2 }, {} });
}

static void
read_option(void)
{
	struct retro_variable shade = { .key = "probe_shade" };

	environment(RETRO_ENVIRONMENT_GET_VARIABLE, &shade);
	state.readings[SHADE] = (uint32_t)shade.value[0];
}

/* A bit for each thing that its unit should keep from it, and a last one that it has looked. */
static void
try_doors(void)
{
	static const char *const paths[] = { "/dev/dri/card0", "/dev/input/event0", "/dev/snd",
					     "/var/lib/flipcade", "/etc/flipcade.ini" };

	reach = 1 << 7 | (socket(AF_INET, SOCK_DGRAM, 0) >= 0) << 6 |
		(socket(AF_UNIX, SOCK_STREAM, 0) >= 0) << 5;
	for (size_t i = 0; i < sizeof(paths) / sizeof(*paths); i++)
		reach |= (access(paths[i], R_OK) == 0) << i;
}

bool
retro_load_game(const struct retro_game_info *game)
{
	snprintf(manner, sizeof(manner), " %.*s", (int)game->size, (const char *)game->data);
	environment(RETRO_ENVIRONMENT_SET_PIXEL_FORMAT, &(int){ setting("format", 1) });
	environment(RETRO_ENVIRONMENT_SET_ROTATION, &(int){ setting("rotation", 0) });
	if (setting("discs", 0))
		environment(RETRO_ENVIRONMENT_SET_DISK_CONTROL_INTERFACE,
			    &(struct retro_disk_control_callback){ set_lid, nullptr, get_disc,
								   set_disc,
								   .get_num_images = count_discs });
	if (setting("dips", 0))
		environment(
			RETRO_ENVIRONMENT_SET_VARIABLES,
			(struct retro_variable[]){ { "probe_shade", "Shade; light" },
						   { "probe_cabinet", "Cabinet; Upright|Cocktail" },
						   {} });
	if (setting("doors", 0))
		try_doors();
	read_option();
	if (setting("opengl", 0))
		return environment(RETRO_ENVIRONMENT_SET_HW_RENDER,
				   &(struct retro_hw_render_callback){});
	return !setting("refuse", 0);
}

static void
count_coins(uint32_t *readings)
{
	if (readings[PAD1] & BUTTON(SELECT)) {
		readings[COINS] += state.coin_frames++ == 0;
	} else if (state.coin_frames > 0) {
		if (!readings[SHORTEST_COIN] || state.coin_frames < readings[SHORTEST_COIN])
			readings[SHORTEST_COIN] = state.coin_frames;
		state.coin_frames = 0;
	}
}

static void
read_controls(uint32_t *readings)
{
	readings[LATE_PAD1] = state.last_pad;
	state.last_pad = readings[PAD1];
	for (unsigned port = 0; port < 4; port++)
		readings[PAD1 + port] = (uint16_t)control(port, RETRO_DEVICE_JOYPAD, 0,
							  RETRO_DEVICE_ID_JOYPAD_MASK);
	readings[STICK_X] = (uint16_t)control(0, RETRO_DEVICE_ANALOG, 0, 0);
	readings[LOOK_Y] = (uint16_t)control(0, RETRO_DEVICE_ANALOG, 1, 1);
	for (unsigned id = 0; id < 2; id++)
		readings[MOUSE_X + id] =
			(uint16_t)(readings[MOUSE_X + id] + control(0, RETRO_DEVICE_MOUSE, 0, id));
	for (unsigned id = 0; id < 3; id++)
		readings[POINTER_X + id] = (uint16_t)control(0, RETRO_DEVICE_POINTER, 0, id);
	count_coins(readings);
}

/* Every word is the same, so a torn save shows. */
static void
charge_battery(const uint32_t *readings)
{
	const uint32_t next = battery[0] + 1;

	if (!setting("scribble", 0) && !(readings[PAD1] & ~state.last_pad & BUTTON(A)))
		return;
	for (size_t i = 0; i < BATTERY_WORDS; i++)
		battery[i] = next;
}

static void
draw(int width, int height)
{
	static uint32_t wide[MAX_SIDE][MAX_SIDE];
	static uint16_t narrow[MAX_SIDE][MAX_SIDE];
	const bool has_565 = setting("format", 1) == RETRO_PIXEL_FORMAT_RGB565;

	for (int y = 0; y < height; y++) {
		for (int x = 0; x < width; x++) {
			const bool white = y == height - 1, red = x < width / 2;

			wide[y][x] = white ? 0xffffffff : red ? 0xff0000 : 0xff;
			narrow[y][x] = white ? 0xffff : !red ? 0x1f : has_565 ? 0xf800 : 0x7c00;
		}
	}
	memcpy(wide[0], state.readings, sizeof(state.readings));
	if (setting("format", 1) == RETRO_PIXEL_FORMAT_XRGB8888)
		show(wide, width, height, sizeof(*wide));
	else
		show(narrow, width, height, sizeof(*narrow));
}

static void
play_tone(void)
{
	const double end = state.samples + (double)SAMPLE_RATE / setting("fps", 60);
	int16_t samples[SAMPLE_RATE / 10][2];
	size_t count = 0;

	for (int64_t at = (int64_t)state.samples; at < (int64_t)end; at++, count++)
		samples[count][0] = samples[count][1] =
			(int16_t)(8000 * sin(2 * M_PI * TONE_HZ * (double)at / SAMPLE_RATE));
	state.samples = end;
	sound(samples[0], count);
}

static void
misbehave(int frame)
{
	if (frame == setting("crash", -1))
		abort();
	if (frame == setting("shutdown", -1))
		environment(RETRO_ENVIRONMENT_SHUTDOWN, nullptr);
	if (frame == setting("grow", -1))
		environment(RETRO_ENVIRONMENT_SET_GEOMETRY,
			    &(struct retro_game_geometry){ 512, 480, .aspect_ratio = 2 });
	while (frame == setting("hang", -1))
		pause();
	if (setting("slow_ms", 0))
		usleep(1000 * setting("slow_ms", 0));
}

void
retro_run(void)
{
	uint32_t *readings = state.readings;
	const int frame = (int)++readings[FRAMES],
		  size = frame >= setting("grow", INT32_MAX) ? 2 : 1;
	bool changed = false;

	misbehave(frame);
	environment(RETRO_ENVIRONMENT_GET_VARIABLE_UPDATE, &changed);
	if (changed)
		read_option();
	read_controls(readings);
	charge_battery(readings);
	readings[BATTERY] = battery[0];
	readings[DEVICE] = plugged;
	readings[REACH] = setting("leaky", 0) ? ++unsaved_frames : reach;
	if (frame > setting("freeze", INT32_MAX))
		show(nullptr, 256, 240, 0);
	else
		draw(256 * size, 240 * size);
	play_tone();
}

void
retro_get_system_info(struct retro_system_info *info)
{
	*info = (struct retro_system_info){ "Probe", "1", .valid_extensions = "probe" };
}

void
retro_get_system_av_info(struct retro_system_av_info *info)
{
	const float aspect = setting("rotation", 0) % 2 ? 3.0f / 4 : 4.0f / 3;

	*info = (struct retro_system_av_info){ { 256, 240, MAX_SIDE, MAX_SIDE, aspect },
					       { setting("fps", 60), SAMPLE_RATE } };
}

/* As in real cores, a state has the battery memory in it. */
size_t
retro_serialize_size(void)
{
	return sizeof(state) + sizeof(battery);
}

bool
retro_serialize(void *data, size_t)
{
	memcpy(mempcpy(data, &state, sizeof(state)), battery, sizeof(battery));
	return true;
}

bool
retro_unserialize(const void *data, size_t)
{
	memcpy(&state, data, sizeof(state));
	memcpy(battery, (const char *)data + sizeof(state), sizeof(battery));
	return true;
}

void *
retro_get_memory_data(unsigned id)
{
	return id == RETRO_MEMORY_SAVE_RAM ? battery : nullptr;
}

size_t
retro_get_memory_size(unsigned id)
{
	return id == RETRO_MEMORY_SAVE_RAM ? sizeof(battery) : 0;
}

/* clang-format off */
unsigned retro_api_version(void) { return RETRO_API_VERSION; }
void retro_reset(void) { state.readings[FRAMES] = 0; }
void retro_set_controller_port_device(unsigned, unsigned device) { plugged = device; }
void retro_set_video_refresh(retro_video_refresh_t call) { show = call; }
void retro_set_audio_sample_batch(retro_audio_sample_batch_t call) { sound = call; }
void retro_set_input_state(retro_input_state_t call) { control = call; }
void retro_set_audio_sample(retro_audio_sample_t) {}
void retro_set_input_poll(retro_input_poll_t) {}
void retro_init(void) {}
void retro_deinit(void) {}
void retro_unload_game(void) {}
/* clang-format on */
