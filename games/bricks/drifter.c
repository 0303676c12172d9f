/* Enemies that come in by the hatches, feel their way round the bricks and deflect the ball. */
#include "games/bricks/bricks.h"

#define DRIFTER_RADIUS FIXED(6)
#define DRIFTER_POINTS 150
#define HATCHES_TIRE_TICKS SECONDS(120) /* so that drawing a stage out earns nothing */
#define ENTRY_Y (FIXED(BRICKS_TOP) + DRIFTER_RADIUS)
#define SLIDE_SPEED FIXED_RATIO(1, 2)
#define SINK_SPEED FIXED_RATIO(3, 10)

static bool
fits(const struct bricks_state *state, int32_t x, int32_t y)
{
	struct bricks_place place;

	return !bricks_grid_meets(&state->grid, x, y, DRIFTER_RADIUS, &place);
}

static void
destroy(const struct bricks_play *play, struct bricks_drifter *drifter, int32_t seat)
{
	drifter->kind = DRIFTER_NONE;
	bricks_award(play->state, seat, DRIFTER_POINTS, drifter->x, drifter->y);
	bricks_burst(play->state, BURST_EXPLOSION, drifter->x, drifter->y, RAMP_PINK, 13);
	bricks_sound(play, BRICKS_SOUND_POP, drifter->x, 0);
}

bool
bricks_drifter_hit(const struct bricks_play *play, int32_t x, int32_t y, int32_t reach,
		   int32_t seat)
{
	for (int32_t i = 0; i < BRICKS_MAX_DRIFTERS; i++) {
		struct bricks_drifter *drifter = &play->state->drifters[i];

		if (drifter->kind != DRIFTER_NONE &&
		    int_max(int_abs(drifter->x - x), int_abs(drifter->y - y)) < FIXED(reach)) {
			destroy(play, drifter, seat);
			return true;
		}
	}
	return false;
}

/* The saucer swings, the prism tacks and the atom loops. */
static struct bricks_point
wish(const struct bricks_drifter *drifter)
{
	const int32_t turn = drifter->age * DEGREES(2), way = drifter->heading;

	if (drifter->kind == DRIFTER_SAUCER)
		return (struct bricks_point){ way * (fixed_sin(turn) / 2 + SLIDE_SPEED / 2),
					      SINK_SPEED };
	if (drifter->kind == DRIFTER_PRISM)
		return (struct bricks_point){ way * SLIDE_SPEED, SINK_SPEED };
	return (struct bricks_point){ way * fixed_cos(turn) * 2 / 3,
				      fixed_sin(turn) / 2 + SINK_SPEED };
}

static void
drift(const struct bricks_state *state, struct bricks_drifter *drifter)
{
	struct bricks_point move = wish(drifter);

	drifter->age++;
	if (fits(state, drifter->x, drifter->y + move.y))
		drifter->y += move.y;
	else
		move.x = drifter->heading * SLIDE_SPEED;
	if (fits(state, drifter->x + move.x, drifter->y))
		drifter->x += move.x;
	else
		drifter->heading = -drifter->heading;
}

static struct bricks_drifter *
spare_drifter(struct bricks_state *state)
{
	const int32_t most = int_min(1 + bricks_stage_tier(state->core.level), BRICKS_MAX_DRIFTERS);

	for (int32_t i = 0; i < most; i++) {
		if (state->drifters[i].kind == DRIFTER_NONE)
			return &state->drifters[i];
	}
	return nullptr;
}

static void
work_hatches(const struct bricks_play *play)
{
	static const uint16_t pauses[] = { SECONDS(10), SECONDS(7), SECONDS(5) };
	struct bricks_state *state = play->state;
	struct bricks_drifter *spare = spare_drifter(state);

	if (state->hatch_ticks > 0) {
		if (--state->hatch_ticks == BRICKS_HATCH_TICKS / 2 && spare)
			*spare = (struct bricks_drifter){
				.x = FIXED(BRICKS_HATCH_X(state->hatch)),
				.y = ENTRY_Y,
				.heading = state->hatch ? 1 : -1,
				.kind = (uint16_t)random_between(&state->core.random,
								 DRIFTER_SAUCER, DRIFTER_ATOM),
			};
	} else if (++state->drifter_ticks >= pauses[play->setup->options[OPTION_DIFFICULTY]]) {
		state->drifter_ticks = 0;
		state->hatch = !state->hatch;
		if (spare && fits(state, FIXED(BRICKS_HATCH_X(state->hatch)), ENTRY_Y)) {
			state->hatch_ticks = BRICKS_HATCH_TICKS;
			bricks_sound(play, BRICKS_SOUND_HATCH, FIXED(BRICKS_HATCH_X(state->hatch)),
				     0);
		}
	}
}

void
bricks_drifters_tick(const struct bricks_play *play)
{
	struct bricks_state *state = play->state;

	if (state->phase_ticks < HATCHES_TIRE_TICKS || state->hatch_ticks > 0)
		work_hatches(play);
	for (int32_t i = 0; i < BRICKS_MAX_DRIFTERS; i++) {
		struct bricks_drifter *drifter = &state->drifters[i];

		if (drifter->kind == DRIFTER_NONE)
			continue;
		drift(state, drifter);

		const int32_t seat =
			bricks_paddle_at(state, drifter->x, drifter->y, DRIFTER_RADIUS);

		if (seat >= 0) {
			destroy(play, drifter, seat);
		} else if (drifter->y > FIXED(GAME_FIELD)) {
			drifter->kind = DRIFTER_NONE;
			bricks_burst(state, BURST_SMOKE, drifter->x, drifter->y, RAMP_STEEL, 10);
		}
	}
}
