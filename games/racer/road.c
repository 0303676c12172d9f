#include "games/racer/racer.h"

#include "base/fixed.h"
#include "base/words.h"

#define NODE_LENGTH 512
#define STAGE_NODES (RACER_STAGE_LENGTH / NODE_LENGTH)

/* Bends run from 0 (far left) to 8, and widths from 0 (narrowest) to 5. */
/* clang-format off */
const struct racer_stage racer_stages[RACER_STAGES] = {
	{ WORDS("PALM COAST"), "444456765432235677654444", "555555555554433345555555", 6, 10, 10, 0 },
	{ WORDS("HARVEST VALE"), "444631146741257741363444", "555444432223444322234555", 16, 14, 14, 40 },
	{ WORDS("RED CANYON"), "444147741588412762036444", "554432111344321123443455", 20, 18, 16, 55 },
	{ WORDS("SUNSET BRIDGE"), "444444555666554332223444", "553211111333111000112355", 18, 16, 26, 45 },
	{ WORDS("FROST PASS"), "444714827138520684173444", "554332211233211012332355", 20, 26, 12, 90 },
	{ WORDS("NEON CITY"), "444488440044771155884444", "554442222444111333001355", 30, 26, 16, 60 },
};
/* clang-format on */

int32_t
racer_place(const struct racer *racer, int32_t y)
{
	return (racer->distance - y) >> 8;
}

int32_t
racer_stage_at(int32_t place)
{
	return int_wrap(place, RACER_LAP_LENGTH) / RACER_STAGE_LENGTH;
}

static struct racer_road
node_road(int32_t node)
{
	const struct racer_stage *stage = &racer_stages[node / STAGE_NODES % RACER_STAGES];
	const int32_t bend = stage->bends[node % STAGE_NODES] - '4';
	const int32_t width = stage->widths[node % STAGE_NODES] - '0';

	return (struct racer_road){ (GAME_FIELD / 2 + bend * 9) * SUB, (52 + width * 4) * SUB };
}

struct racer_road
racer_road_at(int32_t place)
{
	const int32_t along = int_wrap(place, RACER_LAP_LENGTH);
	const struct racer_road from = node_road(along / NODE_LENGTH);
	const struct racer_road to = node_road(along / NODE_LENGTH + 1);
	const int32_t t = along % NODE_LENGTH;
	const int32_t eased = t * t * (3 * NODE_LENGTH - 2 * t) /
			      (NODE_LENGTH * NODE_LENGTH * NODE_LENGTH / FIXED_ONE);

	return (struct racer_road){
		from.centre + fixed_mul(to.centre - from.centre, eased),
		from.half_width + fixed_mul(to.half_width - from.half_width, eased),
	};
}

struct racer_road
racer_road_beside(const struct racer *racer, int32_t y)
{
	return racer_road_at(racer_place(racer, y));
}

int32_t
racer_road_x(struct racer_road road, int32_t across)
{
	return road.centre + across * road.half_width / RACER_EDGE_UNITS;
}

int32_t
racer_road_across(struct racer_road road, int32_t x)
{
	return (x - road.centre) * RACER_EDGE_UNITS / road.half_width;
}

int32_t
racer_lane_centre(int32_t lane)
{
	return lane * RACER_LANE_UNITS + RACER_LANE_UNITS / 2 - RACER_EDGE_UNITS;
}

int32_t
racer_lane_of(int32_t across)
{
	return int_clamp((across + RACER_EDGE_UNITS) / RACER_LANE_UNITS, 0, RACER_LANES - 1);
}

int32_t
racer_lap(const struct racer *racer)
{
	return (racer->core.level - 1) / RACER_STAGES;
}

int32_t
racer_paced(const struct racer *racer, int32_t speed)
{
	return speed * (8 + racer_lap(racer)) / 8;
}
