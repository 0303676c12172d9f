#include "kms/buffer.h"

#include <drm_fourcc.h>
#include <errno.h>
#include <xf86drmMode.h>

#include "kms/dri.h"

static bool
add_framebuffer(struct buffer *buffer, int fd, uint32_t width, uint32_t height, uint32_t fourcc)
{
	const uint32_t handles[4] = { buffer->handle }, pitches[4] = { buffer->pitch };
	const uint32_t offsets[4] = {};

	return drmModeAddFB2(fd, width, height, fourcc, handles, pitches, offsets,
			     &buffer->framebuffer, 0) == 0;
}

bool
buffer_create(struct buffer *buffer, int fd, const struct geometry *geometry,
	      enum scale_format format)
{
	const uint32_t width = geometry->display_width, height = geometry->display_height;
	const bool packed = format == SCALE_RGB565;
	uint64_t offset;

	*buffer = (struct buffer){};
	if (drmModeCreateDumbBuffer(fd, width, height, packed ? 16 : 32, 0, &buffer->handle,
				    &buffer->pitch, &buffer->size) != 0 ||
	    !add_framebuffer(buffer, fd, width, height,
			     packed ? DRM_FORMAT_RGB565 : DRM_FORMAT_XRGB8888) ||
	    drmModeMapDumbBuffer(fd, buffer->handle, &offset) != 0)
		return false;
	buffer->pixels = dri_map(fd, offset, (size_t)buffer->size);
	return buffer->pixels != nullptr;
}

void
buffer_destroy(struct buffer *buffer, int fd)
{
	if (buffer->pixels)
		dri_unmap(buffer->pixels, (size_t)buffer->size);
	if (buffer->framebuffer)
		drmModeRmFB(fd, buffer->framebuffer);
	if (buffer->handle)
		drmModeDestroyDumbBuffer(fd, buffer->handle);
	*buffer = (struct buffer){};
}

/* Only drivers that copy the buffer implement DIRTYFB, since only they need to know of changes. */
bool
buffer_is_scanned_directly(const struct buffer *buffer, int fd)
{
	return drmModeDirtyFB(fd, buffer->framebuffer, nullptr, 0) == -ENOSYS;
}
