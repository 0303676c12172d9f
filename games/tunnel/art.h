/*
 * What Tunnel's drawing shares: each stage's look, the camera, and the painters. In space, x and y
 * are pixels as they measure at the runner, from the camera, and z is rows ahead of the camera.
 */
#pragma once

#include "games/tunnel/tunnel.h"
#include "gfx/picture.h"
#include "gfx/shape.h"

#define TUNNEL_TAU 6.2831853f
#define TUNNEL_RADIUS 118.0f /* to the middle of a lane */
#define TUNNEL_FAR 28.0f

/* A texel is a shade of the tile's own colour, and how much it glows. */
#define TEXEL_SHADES 16
#define TEXEL_GLOWS 4
#define TEXTURE_SIDE 64
#define TEXTURE_LEVELS 6

/* The ten stages' surfaces are numbered as the stages are, and these follow. */
enum tunnel_surface {
	SURFACE_CRUMBLING = TUNNEL_STAGES,
	SURFACE_BOOST,
	SURFACE_SPRING,
	SURFACE_GATE,
	SURFACES,
};

enum tunnel_planet {
	PLANET_CLOUDED,
	PLANET_BANDED,
	PLANET_RINGED,
	PLANET_ROCKY,
	PLANET_SUN,
	PLANET_ECLIPSE,
};

struct tunnel_look {
	enum ramp tiles, swing; /* the tiles' colour moves from one to the other with the music */
	enum ramp glow, haze;
	enum ramp nebula, wisps;
	enum tunnel_planet planet;
	enum ramp planet_ramp;
	int32_t planet_side; /* -1 left, 1 right */
	int32_t bend;        /* how much the tunnel winds */
	bool rainbow;        /* the tiles go through every colour instead */
};

struct tunnel_vector {
	float x, y, z;
};

struct tunnel_spot {
	float x, y;
};

struct tunnel_view {
	const struct tunnel_state *state;
	const struct tunnel_look *look;
	int32_t stage;
	float z;        /* the camera's row */
	float distance; /* from the camera to the runner */
	float axis_y;   /* the tunnel's axis */
	struct tunnel_spot centre, bend;
	struct tunnel_spot edges[TUNNEL_LANES]; /* each lane's left edge, from the axis */
	float beats;                            /* since the tune began */
	float warp;                             /* 0 in a run, 1 at full speed between stages */
	uint32_t haze;
};

/* One size of a surface, in rows of TEXTURE_SIDE. */
struct tunnel_texture {
	const uint8_t *texels;
	int32_t width, height;
};

/* A parallelogram in space: a corner, and the sides that lead from it. */
struct tunnel_face {
	struct tunnel_vector corner, across, along;
};

extern const struct sprite tunnel_life_icon;

const struct tunnel_look *tunnel_look(int32_t stage);
struct tunnel_view tunnel_view(const struct tunnel_state *state);

/* The point at `offset` from the axis, `z` rows from the camera. */
static inline struct tunnel_vector
tunnel_view_point(const struct tunnel_view *view, struct tunnel_spot offset, float z)
{
	const float ahead = z > view->distance ? z - view->distance : 0;

	return (struct tunnel_vector){ offset.x + view->bend.x * ahead * ahead,
				       offset.y + view->bend.y * ahead * ahead + view->axis_y, z };
}

static inline struct tunnel_spot
tunnel_view_project(const struct tunnel_view *view, struct tunnel_vector point)
{
	const float scale = view->distance / point.z;

	return (struct tunnel_spot){ view->centre.x + point.x * scale,
				     view->centre.y + point.y * scale };
}

/* From 0 to OPAQUE: how much haze lies before a thing at `z`. */
int32_t tunnel_view_haze(const struct tunnel_view *view, float z);
/* From 0 to 1: the wave of light that each beat sends down the tunnel. */
float tunnel_view_pulse(const struct tunnel_view *view, float z);

struct tunnel_texture tunnel_texture(int32_t surface, int32_t level);
void tunnel_fill_quad(const struct canvas *canvas, const struct tunnel_spot corners[4],
		      uint32_t colour);
/* `corners` outline the part of `face` to draw; `colours` has one for each texel value. */
void tunnel_texture_quad(const struct canvas *canvas, const struct tunnel_view *view,
			 const struct tunnel_spot corners[4], const struct tunnel_face *face,
			 struct tunnel_texture texture, const uint32_t *colours);

void tunnel_draw_sky(const struct canvas *canvas, const struct tunnel_view *view);
void tunnel_draw_flare(const struct canvas *canvas, const struct tunnel_view *view);
void tunnel_draw_motes(const struct canvas *canvas, const struct tunnel_view *view);
/* It is scaled by `percent`, round its centre. */
void tunnel_draw_planet(const struct canvas *canvas, int32_t stage, struct point centre,
			int32_t percent);
void tunnel_ask_planet(int32_t stage);
void tunnel_ask_sky(int32_t stage);
void tunnel_draw_tiles(const struct canvas *canvas, const struct tunnel_view *view, int32_t row);
void tunnel_draw_fittings(const struct canvas *canvas, const struct tunnel_view *view,
			  int32_t number);

#define FOX_SIDE 64
#define FOX_FEET 60 /* from the top of his picture */
#define FOX_ROLLS 32
#define FOX_TUMBLES 8 /* the rolls in which he falls */
/* `roll` is clockwise, FOX_ROLLS to the turn. */
const struct canvas *tunnel_fox(enum tunnel_pose pose, int32_t roll);
void tunnel_draw_runner(const struct canvas *canvas, const struct tunnel_view *view);
/* The row after which the ghost is to be drawn, or INT32_MIN if it is not in sight. */
int32_t tunnel_ghost_row(const struct tunnel_view *view, const struct tunnel_state *ghost);
void tunnel_draw_ghost(const struct canvas *canvas, const struct tunnel_view *view,
		       const struct tunnel_state *ghost);

void tunnel_draw(const struct game_setup *setup, const void *memory, const struct canvas *canvas);
void tunnel_draw_with_ghost(const struct game_setup *setup, const void *memory, const void *ghost,
			    const struct canvas *canvas);
void tunnel_draw_logo(const struct canvas *canvas);
