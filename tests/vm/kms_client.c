/*
 * A stand-in for an emulator: it takes the screen and the sound card, shows one colour, and prints
 * what reaches it from every control that it can open. Button D of player 1 ends it.
 *
 *   kms-client play | hang | crash
 */
#include <fcntl.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>
#include <drm_fourcc.h>
#include <glob.h>
#include <libevdev/libevdev.h>
#include <signal.h>
#include <sys/mman.h>
#include <xf86drm.h>
#include <xf86drmMode.h>

#define COLOUR 0x20c060
#define MAX_DEVICES 16

static void
need(bool good, const char *what)
{
	if (good)
		return;
	perror(what);
	exit(EXIT_FAILURE);
}

static void
show_colour(void)
{
	const int card = open("/dev/dri/card0", O_RDWR);
	const drmModeRes *resources = drmModeGetResources(card);

	need(resources, "card");

	drmModeConnector *connector = drmModeGetConnectorCurrent(card, resources->connectors[0]);
	drmModeModeInfo *mode = connector->modes;
	uint32_t handles[4] = {}, pitches[4] = {}, offsets[4] = {}, framebuffer;
	uint64_t size, offset;

	need(!drmModeCreateDumbBuffer(card, mode->hdisplay, mode->vdisplay, 32, 0, handles, pitches,
				      &size) &&
		     !drmModeMapDumbBuffer(card, handles[0], &offset) &&
		     !drmModeAddFB2(card, mode->hdisplay, mode->vdisplay, DRM_FORMAT_XRGB8888,
				    handles, pitches, offsets, &framebuffer, 0),
	     "buffer");

	uint32_t *pixels = mmap(nullptr, size, PROT_WRITE, MAP_SHARED, card, (off_t)offset);

	/* The top rows are enough to know it by, and page faults are slow in the guest. */
	for (uint32_t i = 0; i < 8 * pitches[0] / sizeof(*pixels); i++)
		pixels[i] = COLOUR;
	need(!drmModeSetCrtc(card, resources->crtcs[0], framebuffer, 0, 0, &connector->connector_id,
			     1, mode),
	     "modeset");
}

static nfds_t
open_controls(struct pollfd *devices)
{
	glob_t nodes = {};
	nfds_t count = 0;

	glob("/dev/input/event*", 0, nullptr, &nodes);
	for (size_t i = 0; i < nodes.gl_pathc && count < MAX_DEVICES; i++) {
		const int fd = open(nodes.gl_pathv[i], O_RDWR);
		char name[80] = "";

		if (fd < 0 || ioctl(fd, EVIOCGNAME(sizeof(name) - 1), name) < 0)
			continue;
		printf("device %s\n", name);
		devices[count++] = (struct pollfd){ .fd = fd, .events = POLLIN };
	}
	globfree(&nodes);
	return count;
}

/* Returns false to end. */
static bool
print_event(int fd)
{
	struct input_event event;

	need(read(fd, &event, sizeof(event)) == sizeof(event), "read");
	if ((event.type == EV_KEY || event.type == EV_ABS || event.type == EV_REL) &&
	    (event.value != 2 || event.type != EV_KEY))
		printf("event %s %d\n", libevdev_event_code_get_name(event.type, event.code),
		       event.value);
	return event.type != EV_KEY || (event.code != KEY_LEFTSHIFT && event.code != BTN_NORTH);
}

int
main(int argc, char **argv)
{
	const char *manner = argc > 1 ? argv[1] : "play";
	struct pollfd devices[MAX_DEVICES];

	setlinebuf(stdout);
	show_colour();
	need(open("/dev/snd/pcmC0D0p", O_RDWR | O_NONBLOCK) >= 0, "sound");

	const nfds_t count = open_controls(devices);

	if (strcmp(manner, "crash") == 0)
		raise(SIGSEGV);
	if (strcmp(manner, "hang") == 0) {
		signal(SIGTERM, SIG_IGN);
		/* A stray in a session of its own, which also holds the screen. */
		if (fork() == 0)
			setsid();
		else
			puts("ready");
		for (;;)
			pause();
	}
	puts("ready");
	for (bool playing = true; playing && poll(devices, count, -1) > 0;) {
		for (nfds_t i = 0; i < count; i++)
			playing &= !devices[i].revents || print_event(devices[i].fd);
	}
	return EXIT_SUCCESS;
}
