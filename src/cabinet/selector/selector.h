/* What the selector's behaviour and its picture share. */
#pragma once

#include "cabinet/screen.h"

#define SELECTOR_PLACE 256 /* one place on the wheel */
#define SELECTOR_REACH 2   /* cards on each side of the selected one */
#define SELECTOR_TUNING_TICKS 12

struct selector {
	int32_t lag;           /* how far the wheel still has to turn, in SELECTOR_PLACEs */
	int32_t settled_ticks; /* since the selection changed */
	int32_t refused_ticks;
	int32_t dragged, fling;
	bool hurried; /* the last turn went by many cards, so the preview shows the letter */
};

struct selector_layout {
	bool portrait;
	struct rect marquee, wheel, preview, details, footer;
	/* From the top of the preview. Unless a folder is open, the picture is all of it. */
	struct rect picture, story, rail;
};

/* Call it when the settings, the library or what the store says of its games have changed. */
void selector_relist(struct context *context);
/* In coin mode, favourites are the operator's to set. */
bool selector_takes_favourites(const struct context *context);

/* Ends attract mode. With one game on offer, the press that did so starts it. */
void selector_wake(struct context *context);
bool selector_has_one_game(const struct catalogue *catalogue);
void selector_draw_alone(const struct context *context, const struct game *game,
			 const struct canvas *canvas);

struct selector_layout selector_lay_out(const struct context *context);
/* Where the card lies that is `place` from the middle; empty if there is no room for it. */
struct rect selector_card(const struct selector_layout *layout, int32_t place);
/* Whether the entry this far from the selected one is on the wheel. */
bool selector_shows(const struct catalogue *catalogue, int32_t offset);
void selector_draw(const struct context *context, const void *state, const struct canvas *canvas);

/* For a selected card that is not a built-in game. Until it is ready, its picture may yet come. */
bool selector_program_ready(const struct context *context, const struct selector *selector);
void selector_draw_program(const struct context *context, const struct canvas *canvas,
			   struct rect area);
const char *selector_program_hint(const struct context *context);
void selector_caption_program(const struct catalogue *catalogue, char *text, size_t size);

/* For an open folder. */
void selector_draw_story(const struct context *context, const struct selector *selector,
			 const struct canvas *canvas, const struct selector_layout *layout);
void selector_draw_star(const struct canvas *canvas, int32_t x, int32_t y, bool lit);
/* Where a finger finds the star. */
struct rect selector_star(const struct selector_layout *layout);
void selector_draw_letter(const struct catalogue *catalogue, const struct canvas *canvas,
			  struct rect area);
void selector_draw_rail(const struct catalogue *catalogue, const struct canvas *canvas,
			struct rect rail);
void selector_draw_folder_name(const struct catalogue *catalogue, const struct canvas *canvas,
			       struct rect area);
