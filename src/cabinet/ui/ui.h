/* The parts that the cabinet's screens are built from, so that they look like one machine. */
#pragma once

#include "games/game.h"
#include "gfx/shape.h"
#include "gfx/text.h"

#define UI_FOOTER_HEIGHT 28

struct context;

static inline int32_t
ui_middle_x(struct rect rect)
{
	return rect.x + rect.width / 2;
}

static inline int32_t
ui_bottom(struct rect rect)
{
	return rect.y + rect.height;
}

/* A rect of this size in the middle of `area`, and no larger than it. */
struct rect ui_centred(struct rect area, int32_t width, int32_t height);
/* On for two thirds of each second. */
bool ui_blink(uint32_t ticks);

/* The night city that lies behind the menus, lit in `ramp`. */
void ui_backdrop(const struct canvas *canvas, enum ramp ramp, uint32_t ticks);
/* A dark pane with a bevelled rim. */
void ui_window(const struct canvas *canvas, struct rect rect, enum ramp ramp);
void ui_button(const struct canvas *canvas, struct rect rect, const char *label, bool selected);
/* Large gold lettering, centred on x. */
void ui_heading(const struct canvas *canvas, int32_t x, int32_t y, int32_t scale, int32_t max_width,
		const char *text);
/* The cabinet's name in chrome, as large as fits, in the middle of `area`. */
void ui_marquee(const struct context *context, const struct canvas *canvas, struct rect area);
/* The game's logo, GAME_LOGO_WIDTH by GAME_LOGO_HEIGHT. */
const struct canvas *ui_logo(const struct game *game);
/* Centred on x, with a gleam that crosses it now and then. */
void ui_logo_draw(const struct canvas *canvas, const struct game *game, int32_t x, int32_t y,
		  uint32_t ticks);

/* These are centred on (x, y). `direction` and `button` are each one enum game_button. */
void ui_arrow(const struct canvas *canvas, int32_t x, int32_t y, uint16_t direction,
	      enum ramp ramp);
void ui_person(const struct canvas *canvas, int32_t x, int32_t y, enum ramp ramp);
enum ramp ui_button_ramp(uint16_t button);

/* What a player should do to play `name`, such as "PRESS START" or "INSERT COIN". */
const char *ui_prompt(const struct context *context, const char *name);
/* "FREE PLAY", or the credits, the part-paid credit and the price text, centred in `width`. */
void ui_credits(const struct context *context, const struct canvas *canvas, int32_t x, int32_t y,
		int32_t width);
/* The prompt for `name` over the credits, in UI_FOOTER_HEIGHT at the bottom of `area`. */
void ui_footer(const struct context *context, const struct canvas *canvas, struct rect area,
	       const char *name);
/* At the top right of `area`. */
void ui_notices(const struct context *context, const struct canvas *canvas, struct rect area);
