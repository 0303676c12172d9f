/* One ring of tiles: their sides, and their faces lit, hazed and coloured by the music. */
#include <math.h>
#include <string.h>

#include "games/tunnel/art.h"

#define NEAREST 0.6f
#define THICKNESS 0.075f /* of the radius */
#define FLARE 0.09f      /* of a lane: the sides slope out, so that they show from the axis */
#define FLAT_BELOW 2.2f  /* pixels of depth */
#define PLAIN_SHADE 9
#define SHADE_STEPS 3
#define TRODDEN_LIFT 2 /* shades */
#define SWING_BEATS 16

struct ring {
	const struct tunnel_view *view;
	const struct tunnel_row *row;
	int32_t number;
	float z, near, depth; /* `near` is `z` but for a ring that passes the camera */
	bool in_gate;
	int32_t level, haze, pulse;
	uint32_t shades[TILE_KINDS][(RAMP_SHADES + 1) * SHADE_STEPS]; /* of the kinds that it has */
};

struct tile {
	enum tunnel_tile kind;
	int32_t lane;
	struct tunnel_spot left, right; /* its edges, from the axis */
	int32_t light, haze;
	/* Shadow and haze together: one colour, and how much of the tile shows through it. */
	uint32_t veil;
	int32_t clarity;
	uint32_t glow;
	bool trodden;
};

/* From ink to the lightest of two ramps mixed, with SHADE_STEPS between the palette's shades. */
static void
mix_shades(uint32_t *shades, enum ramp from, enum ramp to, int32_t amount)
{
	uint32_t below = COLOUR_INK;

	for (int32_t i = 0; i <= RAMP_SHADES; i++) {
		const uint32_t above =
			colour_mix(palette_shade(from, i), palette_shade(to, i), amount);

		for (int32_t part = 0; part < SHADE_STEPS; part++)
			*shades++ = colour_mix(below, above, part * OPAQUE / SHADE_STEPS);
		below = above;
	}
}

static struct tunnel_spot
between(struct tunnel_spot from, struct tunnel_spot to, float part, float scale)
{
	return (struct tunnel_spot){ (from.x + (to.x - from.x) * part) * scale,
				     (from.y + (to.y - from.y) * part) * scale };
}

static struct tunnel_spot
on_screen(const struct ring *ring, struct tunnel_spot offset, float z)
{
	return tunnel_view_project(ring->view, tunnel_view_point(ring->view, offset, z));
}

/* How far a crumbling tile has dropped, in radii: it sags under the runner and falls behind him. */
static float
drop(const struct ring *ring, int32_t lane)
{
	const struct tunnel_state *state = ring->view->state;
	const struct tunnel_runner *runner = &state->runner;
	const float behind = ring->view->distance - ring->z - 0.8f;
	const float shudder =
		(float)(picture_hash(lane, ring->number, (int32_t)state->core.ticks / 3) % 8);

	if ((ring->row->trodden >> lane & 1) && behind > 0)
		return behind * behind * 0.5f + 0.03f;
	if (!runner->strain || behind < -2.5f ||
	    int_abs(tunnel_offset(FIXED(lane) + FIXED_ONE / 2, runner->x)) > FIXED(3) / 2)
		return 0;

	const float fallen = runner->phase == RUNNER_FALLING
				     ? (float)(TUNNEL_FALL_TICKS - runner->phase_ticks)
				     : 0;

	return (float)runner->strain * (0.001f + shudder * 0.0002f) +
	       fallen * fallen * (0.001f + 0.0002f * (float)(lane % 3));
}

static uint32_t
glow_colour(const struct ring *ring, const struct tile *tile)
{
	static const enum ramp ramps[TILE_KINDS] = { [TILE_CRUMBLING] = RAMP_RED,
						     [TILE_BOOST] = RAMP_YELLOW,
						     [TILE_SPRING] = RAMP_GREEN };
	const enum ramp ramp =
		tile->kind == TILE_PLAIN ? ring->view->look->glow : ramps[tile->kind];
	const uint32_t lit =
		colour_mix(palette_shade(ramp, tile->kind > TILE_PLAIN ? 3 : 2),
			   palette_shade(ramp, 4), tile->trodden ? OPAQUE : ring->pulse * 7 / 8);

	return colour_mix(colour_mix(COLOUR_INK, lit, int_min(OPAQUE, tile->light + 50)),
			  ring->view->haze, tile->haze);
}

/* The floor is brighter than the roof, and light fades behind the runner. */
static struct tile
describe(const struct ring *ring, int32_t lane)
{
	struct tile tile = {
		.kind = ring->row->tiles[lane],
		.lane = lane,
		.left = ring->view->edges[lane],
		.right = ring->view->edges[tunnel_lane(lane + 1)],
		/* Special tiles cut through the haze, to be seen in time. */
		.haze = ring->row->tiles[lane] == TILE_PLAIN ? ring->haze
							     : ring->haze * ring->haze / OPAQUE,
		.trodden = ring->row->trodden >> lane & 1,
	};
	const struct tunnel_spot middle = between(tile.left, tile.right, 0.5f, 1);
	const float behind = ring->view->distance - ring->z;
	const float fallen = tile.kind == TILE_CRUMBLING ? drop(ring, lane) : 0;
	const float light = 208 + (middle.y * 50 + middle.x * 12) / TUNNEL_RADIUS -
			    (behind > 0 ? behind * behind * 11 : 0) - fallen * 120;

	tile.light = int_clamp((int32_t)light + (int32_t)(picture_hash(lane, ring->number, 0) % 20),
			       40, OPAQUE);
	tile.left = (struct tunnel_spot){ tile.left.x + middle.x * fallen,
					  tile.left.y + middle.y * fallen };
	tile.right = (struct tunnel_spot){ tile.right.x + middle.x * fallen,
					   tile.right.y + middle.y * fallen };
	tile.clarity = tile.light * (OPAQUE - tile.haze) / OPAQUE;
	tile.veil = colour_mix(COLOUR_INK, ring->view->haze,
			       tile.haze * OPAQUE / int_max(OPAQUE - tile.clarity, 1));
	tile.glow = glow_colour(ring, &tile);
	if (fallen > 2)
		tile.kind = TILE_HOLE;
	return tile;
}

static inline uint32_t
body_colour(const struct ring *ring, const struct tile *tile, int32_t shade)
{
	return colour_mix(tile->veil, ring->shades[tile->kind][shade], tile->clarity);
}

static enum tunnel_tile
beside(const struct ring *ring, int32_t rows, int32_t lane)
{
	return tunnel_row(&ring->view->state->course, ring->number + rows)
		->tiles[tunnel_lane(lane)];
}

/* A crumbling neighbour may sink and lay a side bare. */
static bool
open_beside(const struct ring *ring, int32_t rows, int32_t lane)
{
	const enum tunnel_tile neighbour = beside(ring, rows, lane);

	return neighbour == TILE_HOLE ||
	       (neighbour == TILE_CRUMBLING && ring->z < ring->view->distance + 3);
}

static void
draw_sides(const struct canvas *canvas, const struct ring *ring, const struct tile *tile)
{
	const struct tunnel_spot tops[2] = { tile->left, tile->right };
	const struct tunnel_spot bases[2] = {
		between(tile->left, tile->right, -FLARE, 1 + THICKNESS),
		between(tile->left, tile->right, 1 + FLARE, 1 + THICKNESS)
	};

	for (int32_t i = 0; i < 2 && ring->depth >= FLAT_BELOW; i++) {
		if (!open_beside(ring, 0, tile->lane + 2 * i - 1))
			continue;

		const struct tunnel_spot side[4] = { on_screen(ring, tops[i], ring->near),
						     on_screen(ring, tops[i], ring->z + 1),
						     on_screen(ring, bases[i], ring->z + 1),
						     on_screen(ring, bases[i], ring->near) };

		tunnel_fill_quad(canvas, side, body_colour(ring, tile, 4 - i));
	}
	if (!open_beside(ring, -1, tile->lane) || ring->z < NEAREST)
		return;

	const struct tunnel_spot end[4] = { on_screen(ring, tops[0], ring->z),
					    on_screen(ring, tops[1], ring->z),
					    on_screen(ring, bases[1], ring->z),
					    on_screen(ring, bases[0], ring->z) };
	const struct tunnel_spot stripe[4] = { between(end[0], end[3], 0.3f, 1),
					       between(end[1], end[2], 0.3f, 1),
					       between(end[1], end[2], 0.55f, 1),
					       between(end[0], end[3], 0.55f, 1) };

	tunnel_fill_quad(
		canvas, end,
		colour_mix(body_colour(ring, tile, 4), COLOUR_INK, int_min(2 * ring->haze, 170)));
	if (ring->level < 2)
		tunnel_fill_quad(canvas, stripe, body_colour(ring, tile, 7));
}

static int32_t
surface_of(const struct ring *ring, const struct tile *tile)
{
	static const int32_t surfaces[TILE_KINDS] = { [TILE_CRUMBLING] = SURFACE_CRUMBLING,
						      [TILE_BOOST] = SURFACE_BOOST,
						      [TILE_SPRING] = SURFACE_SPRING };

	if (tile->kind != TILE_PLAIN)
		return surfaces[tile->kind];
	return ring->in_gate ? SURFACE_GATE : ring->view->stage;
}

static void
mix_colours(uint32_t *restrict colours, const struct ring *ring, const struct tile *tile)
{
	const int32_t lift = tile->trodden ? TRODDEN_LIFT : 0;

	for (int32_t shade = 0; shade < TEXEL_SHADES; shade++) {
		const uint32_t body = body_colour(ring, tile, shade + lift);

		colours[shade] = body;
		colours[shade + TEXEL_SHADES] = colour_mix(body, tile->glow, OPAQUE / 4);
		colours[shade + 2 * TEXEL_SHADES] = colour_mix(body, tile->glow, OPAQUE / 2);
		colours[shade + 3 * TEXEL_SHADES] = tile->glow;
	}
}

static struct tunnel_vector
step(struct tunnel_vector from, struct tunnel_vector to)
{
	return (struct tunnel_vector){ to.x - from.x, to.y - from.y, to.z - from.z };
}

static bool
in_sight(struct rect bounds, const struct tunnel_spot corners[4])
{
	int32_t across = 0, down = 0;

	for (int32_t i = 0; i < 4; i++) {
		across += (corners[i].x > (float)(bounds.x + bounds.width)) -
			  (corners[i].x < (float)bounds.x);
		down += (corners[i].y > (float)(bounds.y + bounds.height)) -
			(corners[i].y < (float)bounds.y);
	}
	return int_abs(across) < 4 && int_abs(down) < 4;
}

static void
draw_face(const struct canvas *canvas, const struct ring *ring, const struct tile *tile)
{
	const struct tunnel_view *view = ring->view;
	const struct tunnel_spot corners[4] = { on_screen(ring, tile->left, ring->near),
						on_screen(ring, tile->right, ring->near),
						on_screen(ring, tile->right, ring->z + 1),
						on_screen(ring, tile->left, ring->z + 1) };
	uint32_t colours[TEXEL_SHADES * TEXEL_GLOWS];

	if (ring->depth < FLAT_BELOW) {
		tunnel_fill_quad(
			canvas, corners,
			colour_mix(body_colour(ring, tile, PLAIN_SHADE), tile->glow,
				   tile->kind > TILE_PLAIN ? OPAQUE * 3 / 4 : OPAQUE / 10));
		return;
	}
	if (!in_sight(canvas->bounds, corners))
		return;

	const struct tunnel_vector corner = tunnel_view_point(view, tile->left, ring->z);
	const struct tunnel_face face = {
		corner, step(corner, tunnel_view_point(view, tile->right, ring->z)),
		step(corner, tunnel_view_point(view, tile->left, ring->z + 1))
	};

	mix_colours(colours, ring, tile);
	tunnel_texture_quad(canvas, view, corners, &face,
			    tunnel_texture(surface_of(ring, tile), ring->level), colours);
}

/* A line of light along each brink, so that a hole stands out from far off. */
static void
draw_hole_edges(const struct canvas *canvas, const struct ring *ring, const struct tile *tile)
{
	const uint32_t colour = colour_mix(tile->glow, COLOUR_WHITE, tile->light / 3);
	const float deep = 0.04f + 1 / ring->depth;
	const float wide = ring->near > 9 ? ring->near / 180 : 0.05f;
	const struct {
		int32_t rows, lanes;
		float left, right, near, far;
	} brinks[] = {
		{ -1, 0, 0, 1, 0, deep },
		{ 1, 0, 0, 1, 1 - deep, 1 },
		{ 0, -1, 0, wide, 0, 1 },
		{ 0, 1, 1 - wide, 1, 0, 1 },
	};

	for (int32_t i = 0; i < COUNT_OF(brinks); i++) {
		const float near =
			ring->z + brinks[i].near > NEAREST ? ring->z + brinks[i].near : NEAREST;
		const float far = ring->z + brinks[i].far;

		if (beside(ring, brinks[i].rows, tile->lane + brinks[i].lanes) != TILE_HOLE ||
		    far <= near)
			continue;

		const struct tunnel_spot left = between(tile->left, tile->right, brinks[i].left, 1);
		const struct tunnel_spot right =
			between(tile->left, tile->right, brinks[i].right, 1);
		const struct tunnel_spot line[4] = { on_screen(ring, left, near),
						     on_screen(ring, right, near),
						     on_screen(ring, right, far),
						     on_screen(ring, left, far) };

		tunnel_fill_quad(canvas, line, colour);
	}
}

/* Colour rolls slowly out of the distance, in time with the bars of the tune. */
static void
tint(struct ring *ring)
{
	static const enum ramp rainbow[] = { RAMP_TEAL,   RAMP_BLUE, RAMP_PURPLE, RAMP_PINK,
					     RAMP_ORANGE, RAMP_PINK, RAMP_PURPLE, RAMP_BLUE };
	static const enum ramp special[TILE_KINDS] = { [TILE_CRUMBLING] = RAMP_STEEL,
						       [TILE_BOOST] = RAMP_BLUE,
						       [TILE_SPRING] = RAMP_GREEN };
	const struct tunnel_look *look = ring->view->look;
	const float turns = (ring->view->beats + ring->near) / SWING_BEATS;
	const int32_t hue = (int32_t)((turns - floorf(turns)) * OPAQUE * COUNT_OF(rainbow));
	const enum ramp from =
		look->rainbow ? rainbow[hue / OPAQUE % COUNT_OF(rainbow)] : look->tiles;
	const enum ramp to =
		look->rainbow ? rainbow[(hue / OPAQUE + 1) % COUNT_OF(rainbow)] : look->swing;
	const int32_t amount =
		look->rainbow ? hue % OPAQUE : (int32_t)(75 - 75 * cosf(turns * TUNNEL_TAU));

	mix_shades(ring->shades[TILE_PLAIN], from, to, amount);
	for (enum tunnel_tile kind = TILE_CRUMBLING; kind < TILE_KINDS; kind++) {
		if (kind != TILE_PLAIN && memchr(ring->row->tiles, (int)kind, TUNNEL_LANES))
			mix_shades(ring->shades[kind], special[kind], special[kind], 0);
	}
}

static struct ring
measure(const struct tunnel_view *view, int32_t number)
{
	const struct tunnel_course *course = &view->state->course;
	struct ring ring = { .view = view,
			     .row = tunnel_row(course, number),
			     .number = number,
			     .z = (float)number - view->z };

	ring.near = ring.z > NEAREST ? ring.z : NEAREST;
	ring.depth = TUNNEL_RADIUS * view->distance * (1 / ring.near - 1 / (ring.near + 1));
	ring.in_gate = ring.row->gate || number >= course->length - 2 * TUNNEL_SOLID_ROWS;
	while (ring.level < TEXTURE_LEVELS - 1 && ring.depth < (float)(44 >> ring.level))
		ring.level++;
	ring.haze = tunnel_view_haze(view, ring.z);
	ring.pulse = (int32_t)(tunnel_view_pulse(view, ring.z) * OPAQUE);
	tint(&ring);
	return ring;
}

void
tunnel_draw_tiles(const struct canvas *canvas, const struct tunnel_view *view, int32_t row)
{
	if ((float)row + 1 - view->z <= NEAREST)
		return;

	const struct ring ring = measure(view, row);
	struct tile tiles[TUNNEL_LANES];
	int32_t count = 0;

	for (int32_t lane = 0; lane < TUNNEL_LANES; lane++) {
		if (ring.row->tiles[lane] == TILE_HOLE)
			continue;
		tiles[count] = describe(&ring, lane);
		if (tiles[count].kind != TILE_HOLE)
			draw_sides(canvas, &ring, &tiles[count++]);
	}
	/* Crumbling tiles may have sunk behind their neighbours, so they go first. */
	for (int32_t pass = 0; pass < 2; pass++) {
		for (int32_t i = 0; i < count; i++) {
			if ((tiles[i].kind != TILE_CRUMBLING) == pass)
				draw_face(canvas, &ring, &tiles[i]);
		}
	}
	for (int32_t i = 0; i < count && ring.depth >= FLAT_BELOW; i++) {
		if (tiles[i].kind != TILE_CRUMBLING)
			draw_hole_edges(canvas, &ring, &tiles[i]);
	}
}
