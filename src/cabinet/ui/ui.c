#include "cabinet/ui/ui.h"

#include <stdio.h>

#include "base/words.h"
#include "cabinet/access/one_switch.h"
#include "cabinet/screen.h"
#include "gfx/picture.h"

#define GLEAM_PERIOD_TICKS 200
#define NOTICE_TICKS SECONDS(5)
#define NOTICE_ROUNDS_IN_PLAY 5 /* odd, so that two notices still take turns */

static SPRITE(arrow_right, 6, 9,
	      "00...."
	      "0Y0..."
	      "0YY0.."
	      "0YXX0."
	      "0XXXX0"
	      "0XWW0."
	      "0WW0.."
	      "0W0..."
	      "00....");

static SPRITE(arrow_down, 9, 6,
	      "000000000"
	      "0YYYXXWW0"
	      ".0YXXWW0."
	      "..0XXW0.."
	      "...0X0..."
	      "....0....");

static SPRITE(person, 7, 9,
	      "..000.."
	      ".0YYX0."
	      ".0YXW0."
	      ".0XWW0."
	      "..000.."
	      ".0YXW0."
	      "0YXXWW0"
	      "0XWWWV0"
	      "0000000");

struct rect
ui_centred(struct rect area, int32_t width, int32_t height)
{
	width = int_min(width, area.width);
	height = int_min(height, area.height);
	return RECT(area.x + (area.width - width) / 2, area.y + (area.height - height) / 2, width,
		    height);
}

bool
ui_blink(uint32_t ticks)
{
	return ticks % GAME_HZ < GAME_HZ * 2 / 3;
}

void
ui_window(const struct canvas *canvas, struct rect rect, enum ramp ramp)
{
	const struct rect pane = rect_inset(rect, 4, 4);

	shape_plate(canvas, rect, ramp, 2);
	shape_frame(canvas, rect_inset(rect, 3, 3), COLOUR_INK);
	canvas_gradient(canvas, pane, colour_mix(palette_shade(ramp, 0), COLOUR_INK, 80),
			COLOUR_INK);
	for (int32_t corner = 0; corner < 4; corner++) {
		const int32_t x = corner & 1 ? rect.x + rect.width - 7 : rect.x,
			      y = corner & 2 ? ui_bottom(rect) - 7 : rect.y;

		shape_plate(canvas, RECT(x, y, 7, 7), RAMP_STEEL, 3);
	}
}

void
ui_button(const struct canvas *canvas, struct rect rect, const char *label, bool selected)
{
	shape_plate(canvas, rect, selected ? RAMP_ORANGE : RAMP_STEEL, selected ? 2 : 1);
	canvas_blend(canvas,
		     RECT(rect.x + 2, rect.y + rect.height / 2, rect.width - 4,
			  (rect.height + 1) / 2 - 2),
		     COLOUR_INK, 48);
	text_draw(canvas, ui_middle_x(rect), rect.y + (rect.height - TEXT_HEIGHT) / 2,
		  STYLE(.align = ALIGN_CENTRE, .outline = selected, .max_width = rect.width - 4),
		  label);
}

void
ui_heading(const struct canvas *canvas, int32_t x, int32_t y, int32_t scale, int32_t max_width,
	   const char *text)
{
	title_draw(canvas, x, y,
		   TITLE(.scale = scale, .align = ALIGN_CENTRE, .top = RAMP_YELLOW,
			 .bottom = RAMP_ORANGE, .side = RAMP_RED, .depth = scale, .slant = 1,
			 .max_width = max_width),
		   text);
}

static void
paint_logo(const struct canvas *canvas, int32_t game)
{
	registry_game(game)->logo(canvas);
}

const struct canvas *
ui_logo(const struct game *game)
{
	static const struct picture logo = { GAME_LOGO_WIDTH, GAME_LOGO_HEIGHT, paint_logo };

	return picture_get(&logo, registry_find(game->name));
}

void
ui_logo_draw(const struct canvas *canvas, const struct game *game, int32_t x, int32_t y,
	     uint32_t ticks)
{
	const struct canvas *logo = ui_logo(game);
	const int32_t left = x - GAME_LOGO_WIDTH / 2,
		      sweep = (int32_t)(ticks % GLEAM_PERIOD_TICKS) * 5;

	canvas_stamp(canvas, logo, left, y);
	for (int32_t row = 0; row < GAME_LOGO_HEIGHT; row++) {
		const int32_t end = int_min(sweep - row / 2, GAME_LOGO_WIDTH);

		for (int32_t column = int_max(sweep - row / 2 - 8, 0); column < end; column++) {
			const uint32_t colour = *canvas_at(logo, column, row);

			if (!(colour & COLOUR_CLEAR) && colour != COLOUR_INK)
				canvas_pixel(canvas, left + column, y + row,
					     colour_mix(colour, COLOUR_WHITE, 140));
		}
	}
}

void
ui_arrow(const struct canvas *canvas, int32_t x, int32_t y, uint16_t direction, enum ramp ramp)
{
	sprite_draw(canvas, direction & (BUTTON_UP | BUTTON_DOWN) ? &arrow_down : &arrow_right, x,
		    y,
		    LOOK(.ramp = ramp, .flip_x = direction == BUTTON_LEFT,
			 .flip_y = direction == BUTTON_UP));
}

void
ui_person(const struct canvas *canvas, int32_t x, int32_t y, enum ramp ramp)
{
	sprite_draw(canvas, &person, x, y, LOOK(.ramp = ramp));
}

enum ramp
ui_button_ramp(uint16_t button)
{
	return button == BUTTON_A ? RAMP_RED : button == BUTTON_B ? RAMP_BLUE : RAMP_YELLOW;
}

const char *
ui_prompt(const struct context *context, const char *name)
{
	const bool touch_only = context->health.has_touch && context->health.input_devices <= 1;

	if (!credits_can_pay(context->credits, name, 1))
		return context_takes_coins(context) ? words("INSERT COIN")
						    : words("DO NOT INSERT COINS");
	if (context->panel.by_touch || touch_only)
		return words("TOUCH TO PLAY");
	return one_switch_suits_screen(context) ? words("PRESS THE SWITCH") : words("PRESS START");
}

void
ui_credits(const struct context *context, const struct canvas *canvas, int32_t x, int32_t y,
	   int32_t width)
{
	const struct credits *credits = context->credits;
	char made[128], count[64], part[32] = "", reserve[16] = "";

	if (credits_cost_nothing(credits) && !context->hours.tariff.closed) {
		text_draw(canvas, x, y, STYLE(.align = ALIGN_CENTRE, .ramp = RAMP_TEAL),
			  words("FREE PLAY"));
		return;
	}
	if (credits_part_paid(credits) > 0)
		snprintf(part, sizeof(part), " %d/%d", credits_part_paid(credits),
			 credits_units_per_credit(credits));
	if (credits_in_reserve(credits) > 0)
		snprintf(reserve, sizeof(reserve), "+%d", credits_in_reserve(credits));
	snprintf(count, sizeof(count), words("CREDITS %d%s%s"), credits_shown(credits), reserve,
		 part);

	const char *price = context_takes_coins(context)
				    ? credits_price_text(credits, made, sizeof(made))
				    : words("NO COINS, PLEASE");
	const int32_t count_width = text_width(count, FONT_BOLD),
		      price_width = price[0] ? text_width(price, FONT_THIN) + 8 : 0;
	const struct text_style price_style =
		STYLE(.font = FONT_THIN, .align = ALIGN_CENTRE, .max_width = width);

	if (count_width + price_width <= width) {
		const int32_t left = x - (count_width + price_width) / 2;

		text_draw(canvas, left, y, STYLE(.ramp = RAMP_TEAL), count);
		text_draw(canvas, left + count_width + 4 + price_width / 2, y, price_style, price);
	} else if (price[0] && context->idle_ticks / SECONDS(3) % 2 == 1) {
		text_draw(canvas, x, y, price_style, price);
	} else {
		text_draw(canvas, x, y,
			  STYLE(.align = ALIGN_CENTRE, .ramp = RAMP_TEAL, .max_width = width),
			  count);
	}
}

void
ui_footer(const struct context *context, const struct canvas *canvas, struct rect area,
	  const char *name)
{
	const int32_t top = ui_bottom(area) - UI_FOOTER_HEIGHT;

	text_draw(canvas, ui_middle_x(area), top + 4,
		  STYLE(.align = ALIGN_CENTRE, .ramp = RAMP_YELLOW,
			.colour = ui_blink(context->ticks) ? 0 : palette_shade(RAMP_ORANGE, 1),
			.outline = true, .max_width = area.width),
		  ui_prompt(context, name));
	ui_credits(context, canvas, ui_middle_x(area), top + 16, area.width - 6);
}

/*
 * Over a game, only what may cost the player something. A notice covers a score there, so a
 * lasting one comes only now and then.
 */
static bool
notice_is_due(const struct context *context, enum cabinet_notice notice)
{
	if (context->screen == SCREEN_CORE && notice != NOTICE_LINK)
		return context->screen_ticks / NOTICE_TICKS % NOTICE_ROUNDS_IN_PLAY == 0;
	if (!context->sitting.active || !context->sitting.game || notice == NOTICE_LINK)
		return true;
	return (notice == NOTICE_STORE || notice == NOTICE_COINS) &&
	       context->ticks / NOTICE_TICKS % NOTICE_ROUNDS_IN_PLAY == 0;
}

/* One at a time. */
void
ui_notices(const struct context *context, const struct canvas *canvas, struct rect area)
{
	const char *shown[NOTICE_COUNT];
	int32_t count = 0;

	for (int32_t notice = 0; notice < NOTICE_COUNT; notice++) {
		if (context->notices[notice][0] && notice_is_due(context, notice))
			shown[count++] = context->translated_notices[notice][0]
						 ? context->translated_notices[notice]
						 : words(context->notices[notice]);
	}
	if (count == 0)
		return;

	const char *text = shown[context->ticks / NOTICE_TICKS % (uint32_t)count];
	const struct text_style style = STYLE(.font = FONT_THIN, .ramp = RAMP_YELLOW,
					      .max_width = int_min(area.width, 250) - 18);
	const int32_t lines = text_wrap(nullptr, 0, 0, style, text);
	const int32_t width = (lines > 1 ? style.max_width : text_width(text, FONT_THIN)) + 18;
	const struct rect rect =
		RECT(area.x + area.width - width, area.y, width, lines * TEXT_LINE + 3);

	shape_plate(canvas, rect, RAMP_RED, 0);
	text_draw(canvas, rect.x + 4, rect.y + 3, STYLE(.ramp = RAMP_YELLOW), "!");
	text_wrap(canvas, rect.x + 13, rect.y + 3, style, text);
}
