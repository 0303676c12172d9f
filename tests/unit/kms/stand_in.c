#include "tests/unit/kms/stand_in.h"

#include <drm_fourcc.h>
#include <errno.h>
#include <fcntl.h>
#include <pthread.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/eventfd.h>
#include <sys/ioctl.h>
#include <sys/syscall.h>
#include <unistd.h>
#include <xf86drm.h>

#include "kms/dri.h"

#define POINTER(type, address) ((type *)(uintptr_t)(address))
#define MAX_FILES 256
#define MAX_THINGS 64

enum {
	CONNECTOR = 1,
	ENCODER,
	CRTC,
	PLANE,
	FIRST_PROPERTY = 10
};

static const struct {
	uint32_t object;
	enum property slot;
	const char *name;
} properties[] = {
	{ CONNECTOR, PROPERTY_LINK_STATUS, "link-status" },
	{ CONNECTOR, PROPERTY_PANEL_ORIENTATION, "panel orientation" },
	{ CONNECTOR, PROPERTY_LEFT_MARGIN, "left margin" },
	{ CRTC, PROPERTY_ACTIVE, "ACTIVE" },
	{ CRTC, PROPERTY_MODE_ID, "MODE_ID" },
	{ PLANE, PROPERTY_TYPE, "type" },
	{ PLANE, PROPERTY_FB_ID, "FB_ID" },
	{ PLANE, PROPERTY_SRC_W, "SRC_W" },
	{ PLANE, PROPERTY_SRC_H, "SRC_H" },
	{ PLANE, PROPERTY_CRTC_X, "CRTC_X" },
	{ PLANE, PROPERTY_CRTC_W, "CRTC_W" },
	{ PLANE, PROPERTY_CRTC_H, "CRTC_H" },
	{ PLANE, PROPERTY_SCALING_FILTER, "SCALING_FILTER" },
};

/* A pipe, whose read end carries the flip events. */
static struct file {
	struct stand_in_card *card;
	int events;
	bool may_be_master, master, flipping;
} files[MAX_FILES];

/* A dumb buffer with its framebuffer, or a mode's blob. Its index is its id. */
static struct thing {
	struct file *owner;
	uint8_t *pixels;
	struct drm_mode_create_dumb dumb;
	drmModeModeInfo mode;
} things[MAX_THINGS];

struct stand_in_card stand_in_cards[STAND_IN_CARDS];
static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static int hotplug = -1;

void
stand_in_lock(void)
{
	pthread_mutex_lock(&lock);
}

void
stand_in_unlock(void)
{
	pthread_mutex_unlock(&lock);
}

uint32_t
stand_in_pixel(const struct stand_in_card *card, int32_t x, int32_t y)
{
	const struct thing *buffer = &things[card->values[PROPERTY_FB_ID]];
	const size_t bytes = buffer->dumb.bpp / 8;
	uint32_t pixel = 0;

	memcpy(&pixel, buffer->pixels + y * buffer->dumb.pitch + x * bytes, bytes);
	return pixel;
}

static uint32_t
new_thing(struct file *file)
{
	uint32_t id = 1;

	while (things[id].owner)
		id++;
	things[id] = (struct thing){ .owner = file };
	return id;
}

/* The kernel's way with arrays: copy if there is room, and report the count. */
static void
give(uint64_t address, uint32_t *room, const void *items, uint32_t count, size_t size)
{
	if (count && *room >= count)
		memcpy(POINTER(void, address), items, count * size);
	*room = count;
}

static void
give_id(uint64_t address, uint32_t *room, uint32_t id)
{
	give(address, room, &id, 1, sizeof(id));
}

static int
get_version(const struct stand_in_card *card, struct drm_version *version)
{
	if (version->name) {
		memcpy(version->name, card->driver, strlen(card->driver));
		version->date[0] = version->desc[0] = '-';
	}
	version->name_len = strlen(card->driver);
	version->date_len = version->desc_len = 1;
	return 0;
}

static int
get_resources(struct drm_mode_card_res *resources)
{
	give_id(resources->connector_id_ptr, &resources->count_connectors, CONNECTOR);
	give_id(resources->crtc_id_ptr, &resources->count_crtcs, CRTC);
	return 0;
}

static int
get_connector(struct stand_in_card *card, struct drm_mode_get_connector *connector)
{
	uint32_t modes = 0;

	while (card->connection != DRM_MODE_DISCONNECTED && card->modes[modes].clock)
		modes++;
	card->probes += connector->count_modes == 0;
	give(connector->modes_ptr, &connector->count_modes, card->modes, modes, sizeof(card->mode));
	give_id(connector->encoders_ptr, &connector->count_encoders, ENCODER);
	connector->connection = card->connection;
	connector->connector_type = card->connector_type;
	connector->connector_type_id = 1;
	return 0;
}

static int
get_properties(const struct stand_in_card *card, struct drm_mode_obj_get_properties *list)
{
	uint32_t count = 0;

	for (uint32_t i = 0; i < sizeof(properties) / sizeof(properties[0]); i++) {
		const enum property slot = properties[i].slot;

		if (properties[i].object != list->obj_id ||
		    (slot == PROPERTY_SCALING_FILTER && !card->offers_nearest))
			continue;
		if (count < list->count_props) {
			POINTER(uint32_t, list->props_ptr)[count] = FIRST_PROPERTY + i;
			POINTER(uint64_t, list->prop_values_ptr)
			[count] =
				slot == PROPERTY_TYPE ? DRM_PLANE_TYPE_PRIMARY : card->values[slot];
		}
		count++;
	}
	list->count_props = count;
	return 0;
}

static int
get_property(struct drm_mode_get_property *property)
{
	static const struct drm_mode_property_enum filters[] = { { 0, "Default" },
								 { 1, "Nearest Neighbor" } };
	const uint32_t index = property->prop_id - FIRST_PROPERTY;

	snprintf(property->name, sizeof(property->name), "%s", properties[index].name);
	if (properties[index].slot == PROPERTY_SCALING_FILTER) {
		property->flags = DRM_MODE_PROP_ENUM;
		give(property->enum_blob_ptr, &property->count_enum_blobs, filters, 2,
		     sizeof(filters[0]));
	}
	return 0;
}

static int
get_plane(const struct stand_in_card *card, struct drm_mode_get_plane *plane)
{
	give_id(plane->format_type_ptr, &plane->count_format_types,
		card->only_rgb565 ? DRM_FORMAT_RGB565 : DRM_FORMAT_XRGB8888);
	plane->possible_crtcs = 1;
	return 0;
}

static int
get_crtc(const struct stand_in_card *card, struct drm_mode_crtc *crtc)
{
	crtc->mode_valid = card->mode.clock != 0;
	memcpy(&crtc->mode, &card->mode, sizeof(crtc->mode));
	return 0;
}

static int
create_dumb(struct file *file, struct drm_mode_create_dumb *dumb)
{
	dumb->handle = new_thing(file);
	dumb->pitch = dumb->width * dumb->bpp / 8 + 64;
	dumb->size = (uint64_t)dumb->pitch * dumb->height;
	things[dumb->handle].dumb = *dumb;
	things[dumb->handle].pixels = calloc(1, (size_t)dumb->size);
	file->card->buffers++;
	return 0;
}

static int
add_framebuffer(struct drm_mode_fb_cmd2 *framebuffer)
{
	framebuffer->fb_id = framebuffer->handles[0];
	return 0;
}

static int
destroy_thing(struct stand_in_card *card, uint32_t id)
{
	if (things[id].pixels && card->values[PROPERTY_FB_ID] == id)
		card->values[PROPERTY_ACTIVE] = card->values[PROPERTY_FB_ID] = 0;
	card->buffers -= things[id].pixels != nullptr;
	free(things[id].pixels);
	things[id] = (struct thing){};
	return 0;
}

static int
create_blob(struct file *file, struct drm_mode_create_blob *blob)
{
	blob->blob_id = new_thing(file);
	things[blob->blob_id].mode = *POINTER(drmModeModeInfo, blob->data);
	return 0;
}

static void
apply(struct stand_in_card *card, const struct drm_mode_atomic *commit)
{
	for (uint32_t object = 0, at = 0; object < commit->count_objs; object++) {
		for (uint32_t i = 0; i < POINTER(uint32_t, commit->count_props_ptr)[object];
		     i++, at++) {
			const uint32_t id = POINTER(uint32_t, commit->props_ptr)[at];
			const enum property slot = properties[id - FIRST_PROPERTY].slot;

			card->values[slot] = POINTER(uint64_t, commit->prop_values_ptr)[at];
			if (slot == PROPERTY_MODE_ID)
				card->mode = things[card->values[slot]].mode;
		}
	}
}

/* vc4 makes only television's own line lengths; the Pi 5's encoder wants 6.75 to 21.6 MHz. */
static bool
composite_can_make(const struct stand_in_card *card)
{
	if (strcmp(card->driver, "vc4") == 0)
		return card->mode.htotal == 858 || card->mode.htotal == 864;
	return card->mode.clock >= 6750 && card->mode.clock <= 21600;
}

static bool
is_valid(const struct stand_in_card *card)
{
	const uint64_t *values = card->values, framebuffer = values[PROPERTY_FB_ID];
	const uint64_t width = values[PROPERTY_SRC_W] >> 16, height = values[PROPERTY_SRC_H] >> 16;

	if (!values[PROPERTY_ACTIVE] || framebuffer == STAND_IN_CONSOLE_FB)
		return true;
	if (card->connector_type == DRM_MODE_CONNECTOR_Composite && !composite_can_make(card))
		return false;
	return card->mode.clock && (!card->max_clock || card->mode.clock <= card->max_clock) &&
	       framebuffer && width <= things[framebuffer].dumb.width &&
	       height <= things[framebuffer].dumb.height &&
	       (card->scales ||
		(width == values[PROPERTY_CRTC_W] && height == values[PROPERTY_CRTC_H]));
}

/* Each vblank starts at the same moment, and vc4 adds the blanking lines of a whole frame. */
static uint32_t
flip_stamp_us(const drmModeModeInfo *mode)
{
	return STAND_IN_VBLANK_US + (uint32_t)((uint64_t)(mode->vtotal - mode->vdisplay) *
					       mode->htotal * 1000 / mode->clock);
}

static int
flip(struct file *file, const struct drm_mode_atomic *commit)
{
	const struct drm_event_vblank event = { .base = { DRM_EVENT_FLIP_COMPLETE, sizeof(event) },
						.user_data = commit->user_data,
						.tv_usec = flip_stamp_us(&file->card->mode) };
	struct stand_in_card *card = file->card;

	if (file->flipping || !card->values[PROPERTY_ACTIVE])
		return file->flipping ? EBUSY : EINVAL;
	if (card->failing_flips > 0) {
		card->failing_flips--;
		return card->flip_error;
	}
	apply(card, commit);
	card->last_pixel_at_flip =
		stand_in_pixel(card, (int32_t)(card->values[PROPERTY_SRC_W] >> 16) - 1,
			       (int32_t)(card->values[PROPERTY_SRC_H] >> 16) - 1);
	file->flipping = card->stalling_flips > 0;
	card->stalling_flips -= file->flipping;
	return file->flipping || write(file->events, &event, sizeof(event)) > 0 ? 0 : EIO;
}

static int
commit_atomic(struct file *file, const struct drm_mode_atomic *commit)
{
	struct stand_in_card next = *file->card;

	if (!file->master || next.other_master)
		return EACCES;
	apply(&next, commit);
	if (!is_valid(&next))
		return EINVAL;
	if (commit->flags & DRM_MODE_PAGE_FLIP_EVENT)
		return flip(file, commit);
	if (!(commit->flags & DRM_MODE_ATOMIC_TEST_ONLY)) {
		apply(file->card, commit);
		file->flipping = file->flipping && next.values[PROPERTY_ACTIVE];
	}
	return 0;
}

static int
set_master(struct file *file, bool master)
{
	struct stand_in_card *card = file->card;

	if (!file->may_be_master)
		return EACCES;
	if (master && (card->other_master || (card->we_are_master && !file->master)))
		return EBUSY;
	if (master || file->master)
		card->we_are_master = file->master = master;
	return 0;
}

/* Returns 0 or an errno. */
static int
serve(struct file *file, unsigned long request, void *data)
{
	struct stand_in_card *card = file->card;
	struct drm_mode_get_plane_res *planes = data;
	struct drm_mode_map_dumb *map = data;

	switch (request) {
	case DRM_IOCTL_VERSION:
		return get_version(card, data);
	case DRM_IOCTL_SET_CLIENT_CAP:
		return card->no_outputs ? EOPNOTSUPP : 0;
	case DRM_IOCTL_AUTH_MAGIC:
		return file->master ? EINVAL : EACCES;
	case DRM_IOCTL_SET_MASTER:
	case DRM_IOCTL_DROP_MASTER:
		return set_master(file, request == DRM_IOCTL_SET_MASTER);
	case DRM_IOCTL_MODE_GETRESOURCES:
		return get_resources(data);
	case DRM_IOCTL_MODE_GETCONNECTOR:
		return get_connector(card, data);
	case DRM_IOCTL_MODE_GETENCODER:
		((struct drm_mode_get_encoder *)data)->possible_crtcs = 1;
		return 0;
	case DRM_IOCTL_MODE_GETCRTC:
		return get_crtc(card, data);
	case DRM_IOCTL_MODE_GETPLANERESOURCES:
		give_id(planes->plane_id_ptr, &planes->count_planes, PLANE);
		return 0;
	case DRM_IOCTL_MODE_GETPLANE:
		return get_plane(card, data);
	case DRM_IOCTL_MODE_OBJ_GETPROPERTIES:
		return get_properties(card, data);
	case DRM_IOCTL_MODE_GETPROPERTY:
		return get_property(data);
	case DRM_IOCTL_MODE_CREATE_DUMB:
		return create_dumb(file, data);
	case DRM_IOCTL_MODE_MAP_DUMB:
		map->offset = map->handle;
		return 0;
	case DRM_IOCTL_MODE_ADDFB2:
		return add_framebuffer(data);
	case DRM_IOCTL_MODE_CREATEPROPBLOB:
		return create_blob(file, data);
	case DRM_IOCTL_MODE_DESTROY_DUMB:
	case DRM_IOCTL_MODE_DESTROYPROPBLOB:
		return destroy_thing(card, *(uint32_t *)data);
	case DRM_IOCTL_MODE_ATOMIC:
		return commit_atomic(file, data);
	case DRM_IOCTL_MODE_DIRTYFB:
		return card->copies ? 0 : ENOSYS;
	case DRM_IOCTL_MODE_RMFB:
	case DRM_IOCTL_CRTC_GET_SEQUENCE:
		return 0;
	default:
		return ENOTTY;
	}
}

int
ioctl(int fd, unsigned long request, ...)
{
	va_list arguments;

	va_start(arguments, request);
	void *data = va_arg(arguments, void *);
	va_end(arguments);

	if (fd < 0 || fd >= MAX_FILES || _IOC_TYPE(request) != DRM_IOCTL_BASE)
		return (int)syscall(SYS_ioctl, fd, request, data);
	stand_in_lock();
	const int error = files[fd].card->driver ? serve(&files[fd], request, data) : ENODEV;
	stand_in_unlock();
	errno = error;
	return error ? -1 : 0;
}

void
dri_list(struct dri_list *list)
{
	list->count = 0;
	stand_in_lock();
	for (int32_t i = 0; i < STAND_IN_CARDS; i++) {
		if (stand_in_cards[i].driver)
			snprintf(list->paths[list->count++], DISPLAY_NAME_SIZE, "card%d", i);
	}
	stand_in_unlock();
}

int
dri_open(const char *path)
{
	struct stand_in_card *card = &stand_in_cards[path[strlen("card")] - '0'];
	int ends[2];

	errno = EACCES;
	if (card->denied || pipe2(ends, O_NONBLOCK) != 0)
		return -1;
	stand_in_lock();
	const bool first = !card->other_master && !card->we_are_master;

	files[ends[0]] = (struct file){ card, ends[1], .may_be_master = first, .master = first };
	card->we_are_master |= first;
	card->open_files++;
	stand_in_unlock();
	return ends[0];
}

void
dri_close(int fd)
{
	stand_in_lock();
	set_master(&files[fd], false);
	files[fd].card->open_files--;
	for (int32_t id = 0; id < MAX_THINGS; id++) {
		if (things[id].owner == &files[fd])
			things[id].owner = nullptr;
	}
	close(files[fd].events);
	close(fd);
	stand_in_unlock();
}

void *
dri_map([[maybe_unused]] int fd, uint64_t offset, [[maybe_unused]] size_t size)
{
	return things[offset].pixels;
}

void
dri_unmap([[maybe_unused]] void *memory, [[maybe_unused]] size_t size)
{
}

[[gnu::constructor]] static void
open_hotplug(void)
{
	hotplug = eventfd(0, EFD_NONBLOCK);
}

void
stand_in_send_hotplug(void)
{
	eventfd_write(hotplug, 1);
}

struct dri_watch *
dri_watch_open(void)
{
	return nullptr;
}

void
dri_watch_close(struct dri_watch *watch)
{
	dri_watch_drain(watch);
}

int
dri_watch_fd([[maybe_unused]] struct dri_watch *watch)
{
	return hotplug;
}

bool
dri_watch_drain([[maybe_unused]] struct dri_watch *watch)
{
	eventfd_t count;

	return eventfd_read(hotplug, &count) == 0;
}
