/* The capsules that fall from broken bricks, and what each one gives. */
#include "games/bricks/bricks.h"

#define FALL_SPEED FIXED_RATIO(11, 10)
#define CAPSULE_RADIUS FIXED(7)
#define CAPSULE_POINTS 200
#define SLOW_TICKS SECONDS(14)
#define CATCH_TICKS SECONDS(15)
#define LASER_TICKS SECONDS(8)

const struct bricks_capsule_style bricks_capsule_styles[CAPSULE_KINDS] = {
	[CAPSULE_WIDE] = { WORDS("WIDE"), RAMP_BLUE },
	[CAPSULE_SLOW] = { WORDS("SLOW"), RAMP_ORANGE },
	[CAPSULE_CATCH] = { WORDS("CATCH"), RAMP_GREEN },
	[CAPSULE_MULTIBALL] = { WORDS("MULTIBALL"), RAMP_TEAL },
	[CAPSULE_LASER] = { WORDS("LASER"), RAMP_RED },
	[CAPSULE_LIFE] = { WORDS("EXTRA LIFE"), RAMP_PINK },
	[CAPSULE_EXIT] = { WORDS("EXIT OPEN"), RAMP_PURPLE },
};

static enum bricks_capsule_kind
choose_kind(struct bricks_state *state)
{
	static const int32_t percents[CAPSULE_KINDS] = {
		[CAPSULE_WIDE] = 22,      [CAPSULE_SLOW] = 13,  [CAPSULE_CATCH] = 12,
		[CAPSULE_MULTIBALL] = 28, [CAPSULE_LASER] = 20, [CAPSULE_LIFE] = 2,
		[CAPSULE_EXIT] = 3,
	};
	int32_t roll = random_below(&state->core.random, 100);
	enum bricks_capsule_kind kind = CAPSULE_WIDE;

	while (kind < CAPSULE_EXIT && roll >= percents[kind])
		roll -= percents[kind++];
	if (kind == CAPSULE_EXIT && (state->exit_open || state->boss.full_health > 0))
		return CAPSULE_MULTIBALL;
	return kind;
}

void
bricks_capsule_drop(struct bricks_state *state, struct bricks_point from)
{
	for (int32_t i = 0; i < BRICKS_MAX_CAPSULES; i++) {
		if (state->capsules[i].kind == CAPSULE_NONE) {
			state->capsules[i] =
				(struct bricks_capsule){ from.x, from.y, choose_kind(state) };
			return;
		}
	}
}

static enum bricks_sound
grant(struct bricks_state *state, int32_t seat, enum bricks_capsule_kind kind)
{
	struct bricks_paddle *paddle = &state->paddles[seat];

	switch (kind) {
	case CAPSULE_SLOW:
		state->slow_ticks = SLOW_TICKS;
		return BRICKS_SOUND_SLOW;
	case CAPSULE_LIFE:
		core_gain_life(&state->core, seat);
		return BRICKS_SOUND_LIFE;
	case CAPSULE_EXIT:
		state->exit_open = true;
		return BRICKS_SOUND_EXIT;
	case CAPSULE_WIDE:
		paddle->wide_ticks = BRICKS_WIDE_TICKS;
		break;
	case CAPSULE_MULTIBALL:
		bricks_balls_split(state, seat);
		break;
	default:
		paddle->tool = (uint8_t)kind;
		paddle->tool_ticks = kind == CAPSULE_LASER ? LASER_TICKS : CATCH_TICKS;
		break;
	}
	return BRICKS_SOUND_POWER;
}

static void
collect(const struct bricks_play *play, const struct bricks_capsule *capsule, int32_t seat)
{
	struct bricks_state *state = play->state;
	const struct bricks_capsule_style *style = &bricks_capsule_styles[capsule->kind];

	core_score(&state->core, seat, CAPSULE_POINTS);
	bricks_sound(play, grant(state, seat, capsule->kind), capsule->x, 0);
	bricks_burst(state, BURST_STARS, capsule->x, capsule->y, style->ramp, 18);
	effects_popup(&state->core.effects,
		      int_clamp(fixed_round(capsule->x), BRICKS_LEFT + 40, BRICKS_RIGHT - 40),
		      BRICKS_PADDLE_TOP - 16, style->ramp,
		      PHRASE(BRICKS_SAY_CAPSULE, capsule->kind));
}

void
bricks_capsules_tick(const struct bricks_play *play)
{
	for (int32_t i = 0; i < BRICKS_MAX_CAPSULES; i++) {
		struct bricks_capsule *capsule = &play->state->capsules[i];

		if (capsule->kind == CAPSULE_NONE)
			continue;
		capsule->y += FALL_SPEED;

		const int32_t seat =
			bricks_paddle_at(play->state, capsule->x, capsule->y, CAPSULE_RADIUS);

		if (seat >= 0)
			collect(play, capsule, seat);
		if (seat >= 0 || capsule->y > FIXED(GAME_FIELD))
			capsule->kind = CAPSULE_NONE;
	}
}
