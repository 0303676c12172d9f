#include "games/maze/view.h"
#include "gfx/shape.h"

#include <math.h>

#define EYE_ABOVE_CENTRE 0.6f
#define FOCAL_LENGTH 215.0f /* on a canvas 270 high */
#define TREE_METRES 4.2f
#define WARP_RAYS 40
#define WRAITH_METRES 1.7f
#define WRAITH_OPACITY 230
#define SPIRIT_NEAREST CENTIMETRES(150)
#define GHOST_METRES 1.6f
#define GHOST_OPACITY 150

static struct scene_camera
camera_of(const struct maze_view *view)
{
	const struct maze_player *player = &view->state->player;
	const struct rect bounds = view->canvas->bounds;
	const struct maze_mood *mood = &maze_moods[view->level->sky];
	const float bob = 0.035f * sinf((float)player->stride * MAZE_RADIANS);
	const float crouch = 0.16f * sinf((float)player->crouch * 0.26f);
	struct scene_camera camera = {
		maze_vec3(player->body.position),
		(float)player->heading * MAZE_RADIANS,
		(float)player->pitch * MAZE_RADIANS,
		FOCAL_LENGTH * (float)int_min(bounds.width * 9 / 10, bounds.height) / 270,
		(float)mood->far,
		mood->fog,
	};

	camera.eye.y += EYE_ABOVE_CENTRE + bob - crouch;
	return camera;
}

static void
stand(const struct maze_view *view, const struct picture *picture, int32_t variant,
      struct vec3 foot, float height)
{
	foot.y += height / 2;
	if (scene_may_see(view->scene, foot, height))
		scene_sprite(view->scene, picture_get(picture, variant), foot, height);
}

static void
draw_item(const struct maze_view *view, const struct maze_item *item, int32_t index)
{
	const uint32_t ticks = view->state->core.ticks + (uint32_t)index * 7;
	const int32_t flicker = (int32_t)(ticks / 5 % MAZE_GLOW_FRAMES),
		      key = maze_key_of(item->thing, THING_KEY);
	const struct vec3 foot = maze_vec3(item->position);
	const struct vec3 afloat = {
		foot.x, foot.y - 0.4f + maze_metres(fixed_wave(ticks, 100, CENTIMETRES(7))), foot.z
	};

	if (item->thing == THING_COIN)
		stand(view, &maze_coin, (int32_t)(ticks / 4 % MAZE_SPIN_FRAMES), afloat, 0.62f);
	else if (item->thing == THING_CLOCK)
		stand(view, &maze_clock, RAMP_TEAL, afloat, 0.9f);
	else if (key != MAZE_NONE)
		stand(view, &maze_key, (int32_t)maze_key_ramp(key), afloat, 1.0f);
	else if (item->thing == THING_TORCH)
		stand(view, &maze_flame, flicker, foot, 1);
	else if (item->thing == THING_TREE)
		stand(view, &maze_tree, view->level->sky, foot, TREE_METRES);
	else
		stand(view, &maze_flag, flicker, foot, 3);
}

/* It fades as it nears the eye, where it would hide the way. */
static void
draw_spirit(const struct maze_view *view, const struct canvas *picture, struct maze_vector centre,
	    float height, int32_t opacity)
{
	const int32_t distance =
		maze_length(maze_subtract(centre, view->state->player.body.position));

	if (distance > SPIRIT_NEAREST)
		scene_sprite_faint(view->scene, picture, maze_vec3(centre), height,
				   int_min(opacity, fixed_mul(distance - SPIRIT_NEAREST, OPAQUE)));
}

static void
draw_figures(const struct maze_view *view)
{
	const struct maze_state *state = view->state, *ghost = view->ghost;
	const struct maze_wraith *wraith = &state->wraith;
	const uint32_t ticks = state->core.ticks;

	for (int32_t gem = 0; gem < MAZE_GEMS; gem++)
		if (state->gems[gem] != MAZE_NONE)
			stand(view, &maze_gem, (int32_t)(ticks / 8 % MAZE_GEM_FRAMES),
			      maze_vec3(
				      maze_add(maze_cell_centre(view->level, state->gems[gem]),
					       VECTOR(0,
						      CENTIMETRES(45) + fixed_wave(ticks, 70,
										   CENTIMETRES(10)),
						      0))),
			      0.8f);
	if (ghost && core_playing(&ghost->core, 0) && ghost->core.level == state->core.level &&
	    ghost->phase == MAZE_RUNNING)
		draw_spirit(view, picture_get(&maze_runner, ghost->player.stride < ANGLE_TURN / 2),
			    ghost->player.body.position, GHOST_METRES, GHOST_OPACITY);
	if (!wraith->rest && state->phase == MAZE_RUNNING)
		draw_spirit(view,
			    picture_get(&maze_wraith,
					wraith->faced && wraith->age > GAME_HZ / 2 && ticks / 32 % 3
						? MAZE_WRAITH_FRAMES
						: (int32_t)(ticks / 8 % MAZE_WRAITH_FRAMES)),
			    maze_add(wraith->position,
				     VECTOR(0, fixed_wave(ticks, 90, CENTIMETRES(8)), 0)),
			    WRAITH_METRES, int_min(16 * wraith->age, WRAITH_OPACITY));
}

/* The tunnel between levels: streaks that fly out from the middle. */
static void
draw_warp(const struct canvas *canvas, int32_t ticks)
{
	const struct rect bounds = canvas->bounds;
	const int32_t x = bounds.x + bounds.width / 2, y = bounds.y + bounds.height / 2;

	canvas_fill(canvas, bounds, palette_shade(RAMP_PURPLE, 0));
	shape_glow(canvas, x, y, 110, palette_shade(RAMP_PURPLE, 2), OPAQUE);
	shape_glow(canvas, x, y, 40, palette_shade(RAMP_TEAL, 4), OPAQUE);
	for (int32_t i = 0; i < 3 * WARP_RAYS; i++) {
		const uint32_t chance = picture_hash(i, 0, 50);
		const int32_t age = (ticks + (int32_t)(chance >> 16)) % 40,
			      angle = (int32_t)(chance & 0xffff) + ticks * 90;
		const int32_t near = 14 + age * age / 6, far = near + 4 + age * 2;

		shape_line(canvas, x + fixed_mul(fixed_cos(angle), near),
			   y + fixed_mul(fixed_sin(angle), near),
			   x + fixed_mul(fixed_cos(angle), far),
			   y + fixed_mul(fixed_sin(angle), far),
			   palette_shade(i % 3 ? RAMP_TEAL : RAMP_PINK, 2 + age / 14));
	}
}

static void
ask_level(const void *subject)
{
	const struct maze_level *level = subject;

	picture_get(&maze_panorama, level->sky);
	picture_get(&maze_tree, level->sky);
	picture_ask(&maze_wraith, 0, MAZE_WRAITH_FRAMES + 1);
	maze_texture(PATTERN_SWIRL);
	for (int32_t i = 0; i < level->look_count; i++)
		maze_texture(level->looks[i].pattern);
	picture_ask(&maze_coin, 0, MAZE_SPIN_FRAMES);
	picture_ask(&maze_flame, 0, MAZE_GLOW_FRAMES);
	picture_ask(&maze_flag, 0, MAZE_GLOW_FRAMES);
	for (int32_t i = 0; i < level->look_count; i++)
		for (int32_t light = 0; light <= MAZE_FULL_LIGHT; light++)
			maze_shades(level->looks[i], level->sky, light);
}

/* Closes on a fall and opens on arrival; far cheaper than a fade. `open` runs to 256. */
static void
draw_iris(const struct canvas *canvas, int32_t open, uint32_t colour)
{
	const struct rect bounds = canvas->bounds;
	const int32_t middle = bounds.x + bounds.width / 2;
	const int32_t radius = vector_length(bounds.width, bounds.height) * int_max(open, 0) / 512;

	for (int32_t row = 0; row < bounds.height; row++) {
		const int32_t rise = row - bounds.height / 2;
		const int32_t half = int_sqrt(int_max(radius * radius - rise * rise, 0));

		canvas_fill(canvas, RECT(bounds.x, bounds.y + row, middle - half - bounds.x, 1),
			    colour);
		canvas_fill(canvas, RECT(middle + half, bounds.y + row, bounds.width, 1), colour);
	}
}

static void
draw_scene(struct maze_view *view)
{
	const struct rect bounds = view->canvas->bounds;

	view->camera = camera_of(view);
	maze_draw_sky(view->canvas, view->level->sky,
		      bounds.y + bounds.height / 2 +
			      (int32_t)(view->camera.focal * tanf(view->camera.pitch)),
		      view->state->player.heading);
	view->scene = scene_begin(view->canvas, &view->camera);
	maze_draw_world(view);
	scene_shade(view->scene);
	for (int32_t i = 0; i < view->level->item_count; i++)
		if (!maze_item_taken(view->state, i))
			draw_item(view, &view->level->items[i], i);
	draw_figures(view);
}

void
maze_draw_with_ghost(const struct game_setup *setup, const void *state, const void *ghost,
		     const struct canvas *canvas)
{
	const struct maze_state *maze = state;
	struct maze_view view = { .canvas = canvas,
				  .setup = setup,
				  .level = maze_level_of(setup, maze),
				  .state = maze,
				  .ghost = ghost };

	if (maze->phase == MAZE_WARPING) {
		draw_warp(canvas, maze->phase_ticks);
		maze_draw_result(&view);
		picture_paint_ahead(ask_level, maze_level_numbered(setup, maze->core.level + 1));
		return;
	}
	if (maze->phase_ticks < 0) {
		draw_warp(canvas, MAZE_WARP_TICKS + MAZE_LEAD_IN_TICKS + maze->phase_ticks);
		picture_paint_ahead(ask_level, view.level);
		return;
	}
	draw_scene(&view);
	if (maze->phase == MAZE_RUNNING)
		maze_draw_guides(&view);
	else if (maze->phase == MAZE_ENDING)
		maze_draw_medals(&view);
	else if (maze->phase == MAZE_ARRIVING)
		draw_iris(canvas, 64 + maze->phase_ticks * 192 / MAZE_ARRIVE_TICKS, COLOUR_INK);
	else if (maze->phase == MAZE_FALLING)
		draw_iris(canvas, 256 - maze->phase_ticks * 280 / MAZE_FALL_TICKS,
			  maze->player.body.hurt ? palette_shade(RAMP_RED, 0) : COLOUR_INK);
}

void
maze_draw(const struct game_setup *setup, const void *state, const struct canvas *canvas)
{
	maze_draw_with_ghost(setup, state, nullptr, canvas);
}
