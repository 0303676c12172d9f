/*
 * Lays a route through the random ground, one move after another. Each move is measured in ticks
 * at the speed of its row, with slack for a person's timing, so every course can be passed.
 */
#include <string.h>

#include "games/tunnel/tunnel.h"

#define SECTIONS 3
#define SETTLE_TICKS 40     /* straight on, after a gate */
#define OPENING_RUNS 5      /* times as long, at the very start */
#define LONGEST_MOVE 30     /* rows */
#define LAST_MOVE_ROWS 12   /* about what the leap to a gate takes */
#define CRUMBLING_RUN_UP 14 /* ticks */
#define BOOSTED_RUN_UP 26
#define WINDING_TICKS 14 /* for each lane */
#define GAP_OVERHANG 2   /* lanes on each side of the route */
#define STRAY_CELL_EVERY 9

struct builder {
	struct tunnel_course *course;
	const struct game_setup *setup;
	const struct tunnel_stage *stage;
	uint32_t *random;
	int32_t level;
	int32_t slack;     /* ticks by which a jump may be early or late */
	int32_t row, lane; /* the next row to lay, and the route's leftmost lane */
	int32_t side;      /* 1 or -1: where the next turn goes */
	int32_t speed;
};

static int32_t
rows_in(const struct builder *builder, int32_t ticks)
{
	return fixed_floor(ticks * builder->speed + FIXED_ONE - 1);
}

/* Lays rows of the route and its copies, widened by so many lanes to the left and right. */
static void
lay_wide(struct builder *builder, int32_t rows, enum tunnel_tile tile, int32_t left, int32_t right)
{
	const int32_t width = builder->stage->width, apart = TUNNEL_LANES / builder->stage->copies;

	for (; rows > 0; rows--) {
		struct tunnel_row *row = &builder->course->rows[builder->row++];

		row->route = (uint8_t)((2 * builder->lane + width) & (2 * TUNNEL_LANES - 1));
		for (int32_t copy = 0; copy < TUNNEL_LANES; copy += apart) {
			for (int32_t i = -left; i < width + right; i++)
				row->tiles[tunnel_lane(builder->lane + copy + i)] = (uint8_t)tile;
		}
	}
}

static void
lay(struct builder *builder, int32_t rows, enum tunnel_tile tile)
{
	lay_wide(builder, rows, tile, 0, 0);
}

static void
put_cell(struct builder *builder, int32_t rows_back, bool aloft)
{
	struct tunnel_row *row = &builder->course->rows[builder->row - rows_back];

	row->cells = (uint16_t)(1 << row->route / 2);
	row->cells_aloft = aloft;
}

static void
run(struct builder *builder, int32_t ticks)
{
	const int32_t rows = rows_in(builder, ticks);

	lay(builder, rows, TILE_PLAIN);
	for (int32_t back = 1; back <= int_min(rows, 3); back += 2)
		put_cell(builder, back, false);
}

/* The old lanes end in a hole, so that the turn has to be made. */
static void
veer(struct builder *builder, int32_t lanes)
{
	const int32_t turn_ticks = FIXED(lanes) / TUNNEL_TURN_SPEED + builder->stage->grip_ticks;
	const int32_t left = builder->side > 0 ? lanes : 0, right = lanes - left;

	builder->lane += builder->side * lanes;
	lay_wide(builder, rows_in(builder, turn_ticks + builder->slack), TILE_PLAIN, left, right);
	put_cell(builder, 1, false);

	const int32_t row = builder->row;

	lay_wide(builder, rows_in(builder, TUNNEL_REACTION_TICKS), TILE_HOLE, left, right);
	builder->row = row;
	run(builder, TUNNEL_REACTION_TICKS);
}

/* A staircase of lanes: the runner turns at about half his full speed all the way. */
static void
wind(struct builder *builder, int32_t lanes)
{
	for (int32_t i = 0; i < lanes; i++) {
		builder->lane += builder->side;
		lay_wide(builder, rows_in(builder, WINDING_TICKS), TILE_PLAIN, builder->side > 0,
			 builder->side < 0);
		if (i % 2)
			put_cell(builder, 1, false);
	}
	run(builder, TUNNEL_REACTION_TICKS);
}

/* Marks the takeoff for the longest gap that leaves the slack, and returns that gap's rows. */
static int32_t
plan_jump(struct builder *builder)
{
	const int32_t flight = builder->stage->jump_ticks * builder->speed;
	const int32_t gap = int_max(1, fixed_floor(flight - 2 * builder->slack * builder->speed +
						   TUNNEL_FOOT_HEEL + TUNNEL_FOOT_TOE));
	const int32_t takeoff = FIXED(builder->row) +
				(FIXED(gap) + TUNNEL_FOOT_HEEL - TUNNEL_FOOT_TOE - flight) / 2;

	builder->course->rows[fixed_floor(takeoff)].takeoff = (uint8_t)(takeoff >> 8 | 1);
	return gap;
}

static void
lay_gap(struct builder *builder, int32_t rows, int32_t shift, int32_t overhang)
{
	builder->lane += builder->side * shift;
	lay_wide(builder, rows, TILE_HOLE, overhang, overhang);
	put_cell(builder, (rows + 1) / 2, true);
}

static void
land(struct builder *builder)
{
	run(builder, 2 * builder->slack + TUNNEL_REACTION_TICKS);
}

static void
jump(struct builder *builder, int32_t shift, int32_t overhang)
{
	lay_gap(builder, plan_jump(builder), shift, overhang);
	land(builder);
}

/* A bridge that is too long to run across. */
static void
crumble(struct builder *builder)
{
	lay(builder, rows_in(builder, CRUMBLING_RUN_UP), TILE_CRUMBLING);

	const int32_t rows = plan_jump(builder);

	lay(builder, rows + 1, TILE_CRUMBLING);
	put_cell(builder, rows / 2 + 2, true);
	land(builder);
}

static void
boost(struct builder *builder)
{
	lay(builder, 2, TILE_BOOST);
	builder->speed = tunnel_boosted(builder->speed);
	run(builder, BOOSTED_RUN_UP);
	jump(builder, 0, GAP_OVERHANG);
}

static void
spring(struct builder *builder, int32_t shift)
{
	lay(builder, 2, TILE_SPRING);
	lay_gap(builder, rows_in(builder, TUNNEL_SPRING_TICKS - builder->slack) - 3, shift,
		GAP_OVERHANG);
	land(builder);
}

static void
make_move(struct builder *builder, char move)
{
	const int32_t lanes = random_between(builder->random, 2, 3);

	if (move != 'w' && random_percent(builder->random, 50))
		builder->side = -builder->side;
	switch (move) {
	case 'v':
		veer(builder, lanes);
		break;
	case 'w':
		wind(builder, 2 * lanes);
		break;
	case 'j':
		jump(builder, 0, 1);
		break;
	case 'l': /* leap to one side */
		jump(builder, lanes - 1, GAP_OVERHANG);
		break;
	case 'o': /* a gap all the way round */
		jump(builder, 0, TUNNEL_LANES / 2);
		break;
	case 'c':
		crumble(builder);
		break;
	case 'b':
		boost(builder);
		break;
	default:
		spring(builder, lanes);
	}
}

static void
take_speed(struct builder *builder)
{
	builder->speed = tunnel_speed(builder->setup, builder->level, builder->row);
}

static void
lay_gate(struct builder *builder)
{
	builder->course->rows[builder->row].gate = 1;
	lay_wide(builder, TUNNEL_SOLID_ROWS, TILE_PLAIN, 0, TUNNEL_LANES);
}

/* A section ends with a gap all the way round, so nobody passes it without playing. */
static void
lay_section(struct builder *builder, int32_t end)
{
	const char *moves = builder->stage->moves;
	const int32_t runs = builder->level == 1 && builder->row == 0 ? OPENING_RUNS : 1;

	take_speed(builder);
	lay_gate(builder);
	for (int32_t i = 0; i < runs; i++)
		run(builder, SETTLE_TICKS);
	while (builder->row < end - LAST_MOVE_ROWS) {
		make_move(builder, moves[random_below(builder->random, (int32_t)strlen(moves))]);
		take_speed(builder);
	}
	lay_gap(builder, plan_jump(builder), 0, TUNNEL_LANES / 2);
}

/* Cells away from the route tempt a player who wants the score. */
static void
strew_cells(const struct builder *builder)
{
	for (int32_t i = STRAY_CELL_EVERY; i < builder->row; i += STRAY_CELL_EVERY) {
		struct tunnel_row *row = &builder->course->rows[i];
		const int32_t lane =
			tunnel_lane(row->route / 2 + random_between(builder->random, -4, 4));

		if (row->tiles[lane] != TILE_HOLE && !row->cells)
			row->cells = (uint16_t)(1 << lane);
	}
}

/* The grace at each edge comes on top of this. */
static int32_t
slack_at(const struct game_setup *setup, int32_t level)
{
	static const int32_t stages[] = { 11, 9, 4, 3, 4, 3 };
	static const int32_t extra[] = { [DIFFICULTY_EASY] = 2,
					 [DIFFICULTY_NORMAL] = 0,
					 [DIFFICULTY_HARD] = 0 };

	return stages[int_min(level, COUNT_OF(stages)) - 1] +
	       extra[setup->options[OPTION_DIFFICULTY]];
}

void
tunnel_course_build(struct tunnel_course *course, const struct game_setup *setup, int32_t level)
{
	uint32_t random = random_seeded(random_seeded(setup->seed) + (uint32_t)level);
	struct builder builder = {
		.course = course,
		.setup = setup,
		.stage = tunnel_stage(level),
		.random = &random,
		.level = level,
		.slack = slack_at(setup, level),
		.side = 1,
	};
	const int32_t rows = int_min(tunnel_stage_rows(level), TUNNEL_MAX_ROWS - 2 * LONGEST_MOVE);

	tunnel_ground_lay(course, builder.stage->ground, &random);
	for (int32_t section = 1; section <= SECTIONS; section++)
		lay_section(&builder, rows * section / SECTIONS);
	strew_cells(&builder);
	lay_gate(&builder);
	lay_wide(&builder, TUNNEL_SOLID_ROWS, TILE_PLAIN, 0, TUNNEL_LANES);
	course->length = builder.row;
}
