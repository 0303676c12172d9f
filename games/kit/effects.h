/*
 * What gives a hit weight: particles, score pop-ups, shake, hit-stop and banners. A game starts
 * them in its tick, at pixel positions in the field; they then age and are drawn over the game by
 * themselves. They never draw on the game's generator.
 */
#pragma once

#include "games/kit/phrase.h"
#include "gfx/canvas.h"
#include "gfx/palette.h"

#define EFFECTS_MAX_BURSTS 24
#define EFFECTS_MAX_POPUPS 6

enum burst_kind {
	BURST_SPARKS,    /* quick bright streaks */
	BURST_DEBRIS,    /* chips that fall */
	BURST_EXPLOSION, /* fireball, shock ring and smoke */
	BURST_RING,
	BURST_SMOKE,
	BURST_STARS, /* twinkles, for a reward */
};

PLAIN_DATA_BEGIN
struct burst {
	int16_t x, y;
	uint8_t ticks_left, kind, ramp, radius;
};

struct popup {
	int16_t x, y;
	uint16_t ticks_left, ramp;
	struct phrase phrase;
};

struct effects {
	struct burst bursts[EFFECTS_MAX_BURSTS];
	struct popup popups[EFFECTS_MAX_POPUPS];
	struct phrase banner_title, banner_detail;
	uint16_t banner_age, banner_ticks;
	uint8_t next_burst, next_popup, shake, hit_stop;
};
PLAIN_DATA_END

/* `radius` is how far it reaches, in pixels. */
void effects_burst(struct effects *effects, enum burst_kind kind, int32_t x, int32_t y,
		   enum ramp ramp, int32_t radius);
void effects_popup(struct effects *effects, int32_t x, int32_t y, enum ramp ramp,
		   struct phrase phrase);
/* A ribbon across the upper field. The line of detail under the title may be NO_PHRASE. */
void effects_banner(struct effects *effects, int32_t ticks, struct phrase title,
		    struct phrase detail);
void effects_shake(struct effects *effects, int32_t pixels);
/* Holds the game still; buttons pressed meanwhile count afterwards. */
void effects_hit_stop(struct effects *effects, int32_t ticks);
/* Moves the bursts along with a scrolling field. */
void effects_scroll(struct effects *effects, int32_t x, int32_t y);

void effects_age(struct effects *effects);
void effects_shake_offset(const struct effects *effects, int32_t *x, int32_t *y);
void effects_draw(const struct game *game, const struct game_setup *setup,
		  const struct effects *effects, const struct canvas *canvas);

#define POPUP_TICKS 48
int32_t burst_lifetime(enum burst_kind kind);
