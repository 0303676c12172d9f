/* The laser's bolts, fired in pairs from the ends of a paddle. */
#include "games/bricks/bricks.h"

#define RELOAD_TICKS 22
#define BOLT_SPEED FIXED(5) /* under a cell, so that it skips none */
#define MUZZLE_INSET FIXED(4)
#define DRIFTER_REACH 8

static void
add_bolt(struct bricks_state *state, int32_t seat, int32_t x)
{
	for (int32_t i = 0; i < BRICKS_MAX_BOLTS; i++) {
		if (!state->bolts[i].live) {
			state->bolts[i] = (struct bricks_bolt){ x, FIXED(BRICKS_PADDLE_TOP), true,
								(uint16_t)seat };
			return;
		}
	}
}

void
bricks_laser_fire(const struct bricks_play *play, int32_t seat)
{
	struct bricks_paddle *paddle = &play->state->paddles[seat];

	if (paddle->reload_ticks > 0)
		return;
	paddle->reload_ticks = RELOAD_TICKS;
	add_bolt(play->state, seat, paddle->x - paddle->half_width + MUZZLE_INSET);
	add_bolt(play->state, seat, paddle->x + paddle->half_width - MUZZLE_INSET);
	bricks_sound(play, BRICKS_SOUND_LASER, paddle->x, 0);
}

static bool
strikes(const struct bricks_play *play, const struct bricks_bolt *bolt)
{
	struct bricks_place place;

	if (bricks_boss_meets(&play->state->boss, bolt->x, bolt->y, FIXED_ONE)) {
		bricks_boss_hit(play, bolt->seat);
		return true;
	}
	if (!bricks_grid_meets(&play->state->grid, bolt->x, bolt->y, FIXED_ONE, &place))
		return bricks_drifter_hit(play, bolt->x, bolt->y, DRIFTER_REACH, bolt->seat);
	if (place.row >= 0)
		bricks_grid_hit(play, place, bolt->seat, 0);
	return true;
}

void
bricks_laser_tick(const struct bricks_play *play)
{
	for (int32_t i = 0; i < BRICKS_MAX_BOLTS; i++) {
		struct bricks_bolt *bolt = &play->state->bolts[i];

		if (!bolt->live)
			continue;
		bolt->y -= BOLT_SPEED;
		if (strikes(play, bolt)) {
			bolt->live = false;
			bricks_burst(play->state, BURST_SPARKS, bolt->x, bolt->y, RAMP_RED, 7);
		}
	}
}
