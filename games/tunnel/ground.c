/* The random ground of each stage, through which course.c then lays a route. */
#include <string.h>

#include "games/tunnel/tunnel.h"

struct ground {
	struct tunnel_course *course;
	uint32_t *random;
};

/* Rectangles of one kind of tile, strewn about. */
struct patches {
	enum tunnel_tile tile;
	int32_t count; /* in 100 rows */
	int32_t narrowest, widest, shortest, longest;
};

static void
patch(const struct ground *ground, struct rect rect, enum tunnel_tile tile)
{
	for (int32_t row = rect.y; row < int_min(rect.y + rect.height, TUNNEL_MAX_ROWS); row++) {
		for (int32_t lane = rect.x; lane < rect.x + rect.width; lane++)
			ground->course->rows[row].tiles[tunnel_lane(lane)] = (uint8_t)tile;
	}
}

static void
strew(const struct ground *ground, struct patches patches)
{
	const int32_t count = patches.count * TUNNEL_MAX_ROWS / 100;

	for (int32_t i = 0; i < count; i++) {
		struct rect rect = { .y = i * TUNNEL_MAX_ROWS / count };

		rect.x = random_below(ground->random, TUNNEL_LANES);
		rect.width = random_between(ground->random, patches.narrowest, patches.widest);
		rect.height = random_between(ground->random, patches.shortest, patches.longest);
		patch(ground, rect, patches.tile);
	}
}

static bool
pattern_solid(enum tunnel_ground ground, int32_t lane, int32_t row)
{
	switch (ground) {
	case GROUND_HOOPS:
		return row % 5 < 3;

	case GROUND_RAILS:
		return lane % 4 < 2;
	case GROUND_CHEQUERS:
		return (lane / 2 + row / 3) % 2;
	case GROUND_ZIGZAG:
		return (lane + int_abs(row / 2 % 6 - 3)) % 4 == 0;
	case GROUND_RIBBONS:
	case GROUND_ISLANDS:
	case GROUND_SHARDS:
		return false;
	default:
		return true;
	}
}

void
tunnel_ground_lay(struct tunnel_course *course, enum tunnel_ground kind, uint32_t *random)
{
	static const struct patches strewn[][2] = {
		[GROUND_PITTED] = { { TILE_HOLE, 135, 1, 2, 2, 4 } },
		[GROUND_HOOPS] = { { TILE_HOLE, 25, 1, 3, 2, 3 } },
		[GROUND_RUINS] = { { TILE_CRUMBLING, 50, 2, 3, 2, 4 },
				   { TILE_HOLE, 200, 1, 3, 2, 4 } },
		[GROUND_RIBBONS] = { { TILE_PLAIN, 20, 1, 1, 4, 8 } },
		[GROUND_RAILS] = { { TILE_HOLE, 30, 2, 3, 2, 4 } },
		[GROUND_ISLANDS] = { { TILE_PLAIN, 105, 2, 3, 2, 4 } },
		[GROUND_CREVASSES] = { { TILE_HOLE, 115, 1, 2, 5, 11 } },
		[GROUND_CHEQUERS] = { { TILE_HOLE, 10, 2, 2, 3, 3 } },
		[GROUND_ZIGZAG] = { { TILE_CRUMBLING, 50, 1, 2, 2, 4 } },
		[GROUND_SHARDS] = { { TILE_PLAIN, 130, 1, 1, 1, 4 },
				    { TILE_CRUMBLING, 25, 1, 1, 1, 2 } },
	};
	struct ground ground = { .course = course };

	ground.random = random;
	memset(course, 0, sizeof(*course));
	for (int32_t row = 0; row < TUNNEL_MAX_ROWS; row++) {
		for (int32_t lane = 0; lane < TUNNEL_LANES; lane++)
			course->rows[row].tiles[lane] =
				pattern_solid(kind, lane, row) ? TILE_PLAIN : TILE_HOLE;
	}
	for (int32_t i = 0; i < COUNT_OF(strewn[kind]); i++)
		strew(&ground, strewn[kind][i]);
}
