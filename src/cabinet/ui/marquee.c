/* The cabinet's name in chrome. Lettering is costly, so it is painted only when it changes. */
#include <string.h>

#include "base/text.h"
#include "cabinet/screen.h"
#include "cabinet/ui/ui.h"
#include "cabinet/ui/venue_logo.h"

#define MARQUEE_HEIGHT 60
#define MARGIN 12 /* room for accents, the lean and the extrusion */

static struct {
	char name[SETTINGS_LINE_SIZE];
	int32_t width, scale;
	struct canvas canvas;
	uint32_t pixels[CANVAS_MAX_SIDE * MARQUEE_HEIGHT];
} marquee;

static void
paint(void)
{
	char name[SETTINGS_LINE_SIZE];
	int32_t scale = marquee.scale;

	text_copy(name, sizeof(name), marquee.name);
	text_upper(name);

	const int32_t letters = 8 * text_letter_count(name) + 2;

	while (scale > 1 && letters * scale > marquee.width)
		scale--;
	marquee.canvas =
		canvas_wrap(marquee.pixels, int_min(letters * scale + 2 * MARGIN, CANVAS_MAX_SIDE),
			    9 * scale + 2 * MARGIN);
	canvas_fill(&marquee.canvas, marquee.canvas.bounds, COLOUR_CLEAR);
	title_draw(&marquee.canvas, ui_middle_x(marquee.canvas.bounds), MARGIN + scale / 2,
		   TITLE(.scale = scale, .align = ALIGN_CENTRE, .top = RAMP_BLUE,
			 .bottom = RAMP_PINK, .side = RAMP_PURPLE, .depth = scale + 1, .slant = 2,
			 .max_width = marquee.width),
		   name);
}

void
ui_marquee(const struct context *context, const struct canvas *canvas, struct rect area)
{
	const char *name = context->settings->cabinet.name;
	const int32_t scale = int_clamp(area.height / 9, 1, 4);

	if (venue_logo_draw(context->venue, canvas, area))
		return;
	if (marquee.width != area.width || marquee.scale != scale ||
	    strcmp(marquee.name, name) != 0) {
		memcpy(marquee.name, name, sizeof(marquee.name));
		marquee.width = area.width;
		marquee.scale = scale;
		paint();
	}
	canvas_stamp(canvas, &marquee.canvas, ui_middle_x(area) - marquee.canvas.bounds.width / 2,
		     area.y + (area.height - marquee.canvas.bounds.height) / 2);
}
