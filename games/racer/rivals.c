/*
 * The field of rivals. Each keeps one pace along the racing line, which traffic leaves open, and
 * each is faster than the one behind, so that they meet neither traffic nor each other.
 */
#include "games/racer/racer.h"

#include "base/fixed.h"
#include "games/kit/core.h"

#define LAST_SPEED (SUB * 16 / 5)
#define SPEED_STEP 22
#define GRID_Y 136
#define GRID_ROWS 3 /* of rivals that start in sight */
#define GRID_SPACING 46
#define GAP 330
#define GAP_GROWTH 16
#define FARTHEST (RACER_LAPS * RACER_LAP_LENGTH * SUB)
#define OVERTAKE_POINTS 50 /* for each car that is then behind */

int32_t
racer_rival_speed(const struct racer *racer, int32_t rival)
{
	return racer_paced(racer, LAST_SPEED + rival * SPEED_STEP);
}

void
racer_rivals_start(struct racer *racer)
{
	for (int32_t i = 0; i < RACER_RIVALS; i++) {
		const int32_t away = int_max(0, i + 1 - GRID_ROWS);

		racer->rivals[i] =
			(GRID_Y - i * GRID_SPACING - away * (GAP + away * GAP_GROWTH)) * SUB;
	}
}

int32_t
racer_field_size(const struct racer *racer)
{
	return RACER_RIVALS + int_max(1, core_player_count(&racer->core));
}

static int32_t
place_at(const struct racer *racer, int32_t y)
{
	int32_t place = 1;

	for (int32_t i = 0; i < RACER_RIVALS; i++)
		place += racer->rivals[i] < y;
	for (int32_t seat = 0; seat < RACER_SEATS; seat++)
		place += core_playing(&racer->core, seat) && racer->drivers[seat].y < y;
	return place;
}

int32_t
racer_rival_place(const struct racer *racer, int32_t rival)
{
	return place_at(racer, racer->rivals[rival]);
}

int32_t
racer_place_in_race(const struct racer *racer, int32_t seat)
{
	return place_at(racer, racer->drivers[seat].y);
}

/* Only a new best place scores, so there is nothing to gain by dropping back. */
static void
rank_driver(struct racer *racer, int32_t seat, struct sound_events *sounds)
{
	struct racer_driver *driver = &racer->drivers[seat];

	driver->place = (uint8_t)racer_place_in_race(racer, seat);
	if (driver->place >= driver->best_place)
		return;
	driver->best_place = driver->place;
	core_score(&racer->core, seat, (racer_field_size(racer) - driver->place) * OVERTAKE_POINTS);
	effects_popup(&racer->core.effects, driver->x / SUB, driver->y / SUB - 24, RAMP_ORANGE,
		      PHRASE(RACER_SAY_PLACE, driver->place));
	sound_play_at(sounds, RACER_SOUND_OVERTAKE, driver->x / SUB, 0);
}

/* They pull away from the grid as a driver does, and wait while nobody plays. */
void
racer_rivals_tick(struct racer *racer, struct sound_events *sounds)
{
	const bool launching = racer->travelled < GRID_Y * SUB;

	if (core_player_count(&racer->core) == 0)
		return;
	for (int32_t i = 0; i < RACER_RIVALS && !launching; i++)
		racer->rivals[i] =
			int_clamp(racer->rivals[i] + racer->speed - racer_rival_speed(racer, i),
				  -FARTHEST, FARTHEST);
	for (int32_t seat = 0; seat < RACER_SEATS; seat++)
		if (core_playing(&racer->core, seat))
			rank_driver(racer, seat, sounds);
}
