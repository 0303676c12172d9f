#include "kms/dri.h"

#include <fcntl.h>
#include <glob.h>
#include <libudev.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <unistd.h>

struct dri_watch {
	struct udev *udev;
	struct udev_monitor *monitor;
};

void
dri_list(struct dri_list *list)
{
	glob_t found;

	list->count = 0;
	if (glob("/dev/dri/card*", 0, nullptr, &found) != 0)
		return;
	for (size_t i = 0; i < found.gl_pathc && i < DRI_MAX_CARDS; i++)
		snprintf(list->paths[list->count++], DISPLAY_NAME_SIZE, "%s", found.gl_pathv[i]);
	globfree(&found);
}

int
dri_open(const char *path)
{
	return open(path, O_RDWR | O_CLOEXEC | O_NONBLOCK);
}

void
dri_close(int fd)
{
	close(fd);
}

void *
dri_map(int fd, uint64_t offset, size_t size)
{
	void *memory = mmap(nullptr, size, PROT_READ | PROT_WRITE, MAP_SHARED, fd, (off_t)offset);

	return memory == MAP_FAILED ? nullptr : memory;
}

void
dri_unmap(void *memory, size_t size)
{
	munmap(memory, size);
}

struct dri_watch *
dri_watch_open(void)
{
	struct dri_watch *watch = calloc(1, sizeof(*watch));

	if (!watch)
		return nullptr;
	watch->udev = udev_new();
	watch->monitor = udev_monitor_new_from_netlink(watch->udev, "udev");
	if (!watch->monitor ||
	    udev_monitor_filter_add_match_subsystem_devtype(watch->monitor, "drm", nullptr) < 0 ||
	    udev_monitor_enable_receiving(watch->monitor) < 0) {
		dri_watch_close(watch);
		return nullptr;
	}
	return watch;
}

void
dri_watch_close(struct dri_watch *watch)
{
	if (!watch)
		return;
	udev_monitor_unref(watch->monitor);
	udev_unref(watch->udev);
	free(watch);
}

int
dri_watch_fd(struct dri_watch *watch)
{
	return watch ? udev_monitor_get_fd(watch->monitor) : -1;
}

bool
dri_watch_drain(struct dri_watch *watch)
{
	struct udev_device *device;
	bool changed = false;

	while (watch && (device = udev_monitor_receive_device(watch->monitor))) {
		udev_device_unref(device);
		changed = true;
	}
	return changed;
}
