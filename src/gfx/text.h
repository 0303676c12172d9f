/*
 * UTF-8 text in the cabinet's two fonts, and large lettering for titles and logos. (x, y) is the
 * top of the capitals, at the left, centre or right of the text as its style says.
 */
#pragma once

#include "gfx/canvas.h"
#include "gfx/palette.h"

/* Capitals are 7 pixels high in both fonts; lines of text are this far apart. */
#define TEXT_HEIGHT 7
#define TEXT_LINE 10

enum text_font {
	FONT_BOLD, /* 8 pixels a character */
	FONT_THIN, /* proportional, 6 pixels a character at most */
};

enum text_align {
	ALIGN_LEFT,
	ALIGN_CENTRE,
	ALIGN_RIGHT,
};

struct text_style {
	enum text_font font;
	enum text_align align;
	enum ramp ramp;    /* shades the text from light at the top to mid at the bottom */
	uint32_t colour;   /* if not 0, one flat colour instead */
	bool outline;      /* ink all round, in place of the drop shadow */
	bool plain;        /* no shadow */
	int32_t max_width; /* if not 0, longer text turns thin and then is cut short */
};

#define STYLE(...) ((struct text_style){ __VA_ARGS__ })

struct title_style {
	int32_t scale; /* 2 to 4 times the bold font, smoothed; less if max_width needs it */
	enum text_align align;
	enum ramp top, bottom; /* the face, above and below its horizon */
	enum ramp side;        /* the extrusion */
	int32_t depth;         /* of the extrusion, in pixels */
	int32_t slant;         /* pixels of lean for every 8 of height */
	int32_t max_width;
};

#define TITLE(...) ((struct title_style){ __VA_ARGS__ })

int32_t text_width(const char *text, enum text_font font);
void text_draw(const struct canvas *canvas, int32_t x, int32_t y, struct text_style style,
	       const char *text);
[[gnu::format(printf, 5, 6)]] void text_print(const struct canvas *canvas, int32_t x, int32_t y,
					      struct text_style style, const char *format, ...);
/*
 * Breaks at spaces to fit style.max_width and returns the lines used: two for each that has
 * Chinese, Japanese or Korean in it. A nullptr canvas only counts.
 */
int32_t text_wrap(const struct canvas *canvas, int32_t x, int32_t y, struct text_style style,
		  const char *text);

/* Whether it has any of those. */
bool text_is_tall(const char *text);

/* Brings any glyphs of Unifont's that it needs into memory, for a thread that may wait. */
void text_read_ahead(const char *text);

struct text_line {
	const char *text;
	int32_t length; /* in bytes */
	struct rect place;
	bool cut; /* short, or by the edge of the canvas */
};

/* Tells `watcher` of each line that is drawn from now on, until it is given nullptr. */
void text_watch(void (*watcher)(const struct text_line *line));
/* For the other ways of drawing text. */
void text_tell_watcher(const struct canvas *canvas, struct rect place, const char *text,
		       const char *end, bool shortened);

/* Outlined, bevelled lettering, TEXT_HEIGHT * scale high. */
void title_draw(const struct canvas *canvas, int32_t x, int32_t y, struct title_style style,
		const char *text);
