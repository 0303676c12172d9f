#include "library/image.h"

#include <jerror.h>
#include <jpeglib.h>
#include <png.h>
#include <setjmp.h>
#include <stdlib.h>

#include "base/maths.h"
#include "gfx/canvas.h"
#include "library/exif.h"
#include "library/lookup.h"

#define CHANNELS 4
#define EXIF_HEAD_SIZE 1024 /* cameras put the orientation among the first entries */
#define BEHIND 0x0b0a1a
#define PNG_FIRST_BYTE 0x89

static_assert(IMAGE_FAULT_SIZE >= JMSG_LENGTH_MAX);

struct sum {
	uint32_t red, green, blue, opacity, count;
};

/* Both libraries leave by longjmp() on a fault, so all that must be freed is held here. */
struct reading {
	struct image *image;
	jmp_buf escape;
	struct exif_turn turn;
	int32_t width, height;           /* of the file */
	int32_t fit_width, fit_height;   /* of the image, before it is turned */
	int32_t sums_width, sums_height; /* no more than that */
	struct sum *sums;
	uint8_t *row;
	png_structp png;
	png_infop png_info;
	struct jpeg_decompress_struct jpeg;
	struct jpeg_error_mgr jpeg_errors;
};

[[noreturn]] static void
give_up(struct reading *reading, const char *fault)
{
	snprintf(reading->image->fault, IMAGE_FAULT_SIZE, "%s", fault);
	longjmp(reading->escape, 1);
}

static void
refuse_if_huge(struct reading *reading, uint32_t width, uint32_t height)
{
	if ((uint64_t)width * height > UINT64_C(4096) * 2160)
		give_up(reading, "it has more pixels than 4096x2160");
}

/* A small picture is enlarged by a whole number, to keep its pixels even. */
static void
begin(struct reading *reading, int32_t width, int32_t height)
{
	struct image *image = reading->image;
	const bool swap = reading->turn.swap;
	const int32_t most_width = swap ? image->most_height : image->most_width;
	const int32_t most_height = swap ? image->most_width : image->most_height;
	const int32_t times = int_min(most_width / width, most_height / height);

	reading->width = width;
	reading->height = height;
	reading->fit_width = times > 0 ? width * times
				       : int_clamp((int32_t)((int64_t)width * most_height / height),
						   1, most_width);
	reading->fit_height = times > 0 ? height * times
					: int_clamp((int32_t)((int64_t)height * most_width / width),
						    1, most_height);
	reading->sums_width = int_min(width, reading->fit_width);
	reading->sums_height = int_min(height, reading->fit_height);
	image->width = swap ? reading->fit_height : reading->fit_width;
	image->height = swap ? reading->fit_width : reading->fit_height;
	reading->sums = lookup_allocate((size_t)reading->sums_width * reading->sums_height,
					sizeof(struct sum));
	reading->row = lookup_allocate(width, CHANNELS);
}

/* The row holds every `step`th pixel from `first`. */
static void
add_row(struct reading *reading, int32_t y, int32_t first, int32_t step)
{
	struct sum *sums = reading->sums + (size_t)(y * reading->sums_height / reading->height) *
						   reading->sums_width;
	const uint8_t *pixel = reading->row;

	for (int32_t x = first; x < reading->width; x += step, pixel += CHANNELS) {
		struct sum *sum = &sums[x * reading->sums_width / reading->width];
		const uint32_t colour =
			colour_mix(BEHIND, pixel[0] << 16 | pixel[1] << 8 | pixel[2],
				   pixel[3] + (pixel[3] >> 7));

		sum->red += colour >> 16;
		sum->green += colour >> 8 & 0xff;
		sum->blue += colour & 0xff;
		sum->opacity += pixel[3];
		sum->count++;
	}
}

static uint32_t
colour_at(const struct reading *reading, int32_t x, int32_t y)
{
	const int32_t column = reading->turn.mirror_x ? reading->fit_width - 1 - x : x;
	const int32_t row = reading->turn.mirror_y ? reading->fit_height - 1 - y : y;
	const struct sum *sum = &reading->sums[row * reading->sums_height / reading->fit_height *
						       reading->sums_width +
					       column * reading->sums_width / reading->fit_width];
	const uint32_t count = sum->count ? sum->count : 1;

	if (reading->image->keeps_clear && sum->opacity / count < OPAQUE / 2)
		return COLOUR_CLEAR;
	return sum->red / count << 16 | sum->green / count << 8 | sum->blue / count;
}

static void
finish(const struct reading *reading)
{
	const struct image *image = reading->image;
	uint32_t *pixel = image->pixels;

	for (int32_t down = 0; down < image->height; down++) {
		for (int32_t across = 0; across < image->width; across++)
			*pixel++ = reading->turn.swap ? colour_at(reading, down, across)
						      : colour_at(reading, across, down);
	}
}

static void
fail_png(png_structp png, const char *fault)
{
	give_up(png_get_error_ptr(png), fault);
}

static void
ignore_png_warning(png_structp, const char *)
{
}

static void
read_png_rows(struct reading *reading, int32_t left, int32_t top, int32_t across, int32_t down)
{
	for (int32_t y = top; left < reading->width && y < reading->height; y += down) {
		png_read_row(reading->png, reading->row, nullptr);
		add_row(reading, y, left, across);
	}
}

static void
read_png(struct reading *reading, FILE *file)
{
	png_structp png = reading->png = png_create_read_struct(PNG_LIBPNG_VER_STRING, reading,
								fail_png, ignore_png_warning);
	png_infop info = reading->png_info = png_create_info_struct(png);

	if (!info)
		give_up(reading, "out of memory");
	png_init_io(png, file);
	png_read_info(png, info);
	refuse_if_huge(reading, png_get_image_width(png, info), png_get_image_height(png, info));
	/* A file that gives no gamma is sRGB at any depth. */
	png_set_alpha_mode(png, PNG_ALPHA_PNG, PNG_DEFAULT_sRGB);
	png_set_expand(png);
	png_set_scale_16(png);
	png_set_gray_to_rgb(png);
	png_set_add_alpha(png, 0xff, PNG_FILLER_AFTER);
	png_read_update_info(png, info);
	begin(reading, (int32_t)png_get_image_width(png, info),
	      (int32_t)png_get_image_height(png, info));
	if (png_get_interlace_type(png, info) == PNG_INTERLACE_NONE) {
		read_png_rows(reading, 0, 0, 1, 1);
		return;
	}
	for (int pass = 0; pass < PNG_INTERLACE_ADAM7_PASSES; pass++)
		read_png_rows(reading, PNG_PASS_START_COL(pass), PNG_PASS_START_ROW(pass),
			      PNG_PASS_COL_OFFSET(pass), PNG_PASS_ROW_OFFSET(pass));
}

static void
fail_jpeg(j_common_ptr jpeg)
{
	char fault[JMSG_LENGTH_MAX];

	jpeg->err->format_message(jpeg, fault);
	give_up(jpeg->client_data, fault);
}

/* libjpeg only warns of a file that is cut short, and fills it out with grey. */
static void
weigh_jpeg_warning(j_common_ptr jpeg, int)
{
	if (jpeg->err->msg_code == JWRN_JPEG_EOF)
		fail_jpeg(jpeg);
}

/* Files for print hold each ink inverted, as Adobe's programs write them. */
static void
turn_inks_to_light(uint8_t *pixel, int32_t count)
{
	for (; count > 0; count--, pixel += CHANNELS) {
		for (int32_t i = 0; i < 3; i++)
			pixel[i] = (uint8_t)(pixel[i] * pixel[3] / 0xff);
		pixel[3] = 0xff;
	}
}

static void
read_jpeg(struct reading *reading, FILE *file)
{
	struct jpeg_decompress_struct *jpeg = &reading->jpeg;

	jpeg->err = jpeg_std_error(&reading->jpeg_errors);
	jpeg->err->error_exit = fail_jpeg;
	jpeg->err->emit_message = weigh_jpeg_warning;
	jpeg->client_data = reading;
	jpeg_create_decompress(jpeg);
	jpeg_stdio_src(jpeg, file);
	jpeg_save_markers(jpeg, JPEG_APP0 + 1, EXIF_HEAD_SIZE);
	jpeg_read_header(jpeg, TRUE);
	/* One scan is read a row at a time, but several need the whole picture in memory. */
	if (jpeg_has_multiple_scans(jpeg))
		refuse_if_huge(reading, jpeg->image_width, jpeg->image_height);
	else if ((uint64_t)jpeg->image_width * jpeg->image_height > UINT64_C(8192) * 8192)
		give_up(reading, "it has more pixels than 8192x8192");
	if (jpeg->marker_list)
		reading->turn = exif_turn(jpeg->marker_list->data, jpeg->marker_list->data_length);
	if (jpeg->out_color_space != JCS_CMYK)
		jpeg->out_color_space = JCS_EXT_RGBA;
	while (jpeg->scale_denom < 8 &&
	       jpeg->image_width / (2 * jpeg->scale_denom) >= (uint32_t)reading->image->most_width)
		jpeg->scale_denom *= 2;
	jpeg_start_decompress(jpeg);
	begin(reading, (int32_t)jpeg->output_width, (int32_t)jpeg->output_height);
	for (int32_t y = 0; y < reading->height; y++) {
		jpeg_read_scanlines(jpeg, &reading->row, 1);
		if (jpeg->out_color_space == JCS_CMYK)
			turn_inks_to_light(reading->row, reading->width);
		add_row(reading, y, 0, 1);
	}
}

static bool
try_to_read(struct reading *reading, FILE *file)
{
	if (setjmp(reading->escape) != 0)
		return false;
	if (ungetc(getc(file), file) == PNG_FIRST_BYTE)
		read_png(reading, file);
	else
		read_jpeg(reading, file);
	finish(reading);
	return true;
}

bool
image_read(struct image *image, FILE *file)
{
	struct reading reading = { .image = image };
	const bool whole = try_to_read(&reading, file);

	png_destroy_read_struct(&reading.png, &reading.png_info, nullptr);
	jpeg_destroy_decompress(&reading.jpeg);
	free(reading.sums);
	free(reading.row);
	return whole;
}
