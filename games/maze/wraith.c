/* The wraith drifts after the player through anything, but only while it is not looked at. */
#include "base/random.h"
#include "games/maze/maze.h"

#define METRES_A_SECOND(tenths) FIXED_RATIO(tenths, 10 * GAME_HZ)
#define FASTEST METRES_A_SECOND(56) /* a runner who never stops stays ahead */
#define GAIN_EACH_LEVEL METRES_A_SECOND(1)
#define CATCHING_UP METRES_A_SECOND(80)
#define GAZE DEGREES(38) /* either side of straight ahead: within the narrowest view */
#define TOUCH CENTIMETRES(110)
#define FLOAT_HEIGHT CENTIMETRES(50)
#define INTRODUCED_AT FIXED(7)
#define STING_TICKS 30

static struct maze_vector
offset_from_player(const struct maze_state *state)
{
	return maze_subtract(state->wraith.position,
			     maze_add(state->player.body.position, VECTOR(0, FLOAT_HEIGHT, 0)));
}

int32_t
maze_wraith_bearing(const struct maze_state *state)
{
	const struct maze_vector offset = offset_from_player(state);

	return vector_angle(offset.x, offset.z);
}

int32_t
maze_wraith_distance(const struct maze_state *state)
{
	return maze_length(offset_from_player(state));
}

static int32_t
speed_of(const struct maze_play *play)
{
	static const int32_t first[] = { [DIFFICULTY_EASY] = METRES_A_SECOND(22),
					 [DIFFICULTY_NORMAL] = METRES_A_SECOND(28),
					 [DIFFICULTY_HARD] = METRES_A_SECOND(34) };

	return int_min(first[play->setup->options[OPTION_DIFFICULTY]] +
			       (play->state->core.level - 1) * GAIN_EACH_LEVEL,
		       FASTEST);
}

/* The first time it stands in plain view, so that the player learns what it is. */
static void
appear(const struct maze_play *play)
{
	struct maze_state *state = play->state;
	struct maze_wraith *wraith = &state->wraith;
	const int32_t aside = random_between(&state->core.random, DEGREES(70), DEGREES(290));
	const int32_t angle = state->player.heading + (wraith->met ? aside : 0);

	wraith->position =
		maze_add(maze_add(state->player.body.position, VECTOR(0, FLOAT_HEIGHT, 0)),
			 maze_scale(VECTOR(fixed_cos(angle), 0, fixed_sin(angle)),
				    wraith->met ? MAZE_WRAITH_RANGE : INTRODUCED_AT));
	if (!wraith->met)
		state->notice = (struct maze_notice){ PHRASE(MAZE_SAY_WRAITH),
						      PHRASE(MAZE_SAY_FACE_IT), SECONDS(4) };
	wraith->met = 1;
	wraith->age = 0;
	sound_play(play->sounds, MAZE_SOUND_WRAITH);
}

void
maze_wraith_banish(const struct maze_play *play)
{
	struct maze_wraith *wraith = &play->state->wraith;

	if (!wraith->rest)
		sound_play(play->sounds, MAZE_SOUND_BANISHED);
	wraith->rest = MAZE_WRAITH_REST;
}

static void
catch_player(const struct maze_play *play)
{
	struct maze_state *state = play->state;

	maze_charge_mistake(play);
	effects_shake(&state->core.effects, 6);
	effects_hit_stop(&state->core.effects, 8);
	sound_play(play->sounds, MAZE_SOUND_CAUGHT);
	state->wraith.rest = MAZE_WRAITH_REST;
	state->wraith.sting = STING_TICKS;
}

/* The heart beats faster as it nears, and from its side. */
static void
beat_heart(const struct maze_play *play, int32_t distance, int32_t turn)
{
	struct maze_wraith *wraith = &play->state->wraith;

	if (distance > MAZE_WRAITH_NEAR || ++wraith->pulse < 20 + fixed_floor(5 * distance))
		return;
	wraith->pulse = 0;
	sound_play_at(play->sounds, MAZE_SOUND_HEARTBEAT,
		      GAME_FIELD / 2 + fixed_mul(fixed_sin(turn), GAME_FIELD / 2), 0);
}

static void
hunt(const struct maze_play *play)
{
	struct maze_state *state = play->state;
	struct maze_wraith *wraith = &state->wraith;
	const int32_t distance = maze_wraith_distance(state);
	const int32_t turn = angle_difference(maze_wraith_bearing(state), state->player.heading);
	const int32_t speed = distance > MAZE_WRAITH_RANGE ? CATCHING_UP : speed_of(play);

	wraith->age++;
	wraith->faced = int_abs(turn) < GAZE && distance <= MAZE_WRAITH_RANGE;
	if (distance < TOUCH && wraith->faced) {
		effects_burst(&state->core.effects, BURST_SMOKE, GAME_FIELD / 2, GAME_FIELD / 2,
			      RAMP_PURPLE, 60);
		maze_wraith_banish(play);
	} else if (distance < TOUCH) {
		catch_player(play);
	} else if (!wraith->faced) {
		wraith->position =
			maze_subtract(wraith->position, maze_scale(offset_from_player(state),
								   fixed_div(speed, distance)));
		beat_heart(play, distance, turn);
	}
}

void
maze_wraith_tick(const struct maze_play *play)
{
	struct maze_wraith *wraith = &play->state->wraith;

	COUNT_DOWN(wraith->sting);
	if (!wraith->rest)
		hunt(play);
	else if (--wraith->rest == 0)
		appear(play);
}
