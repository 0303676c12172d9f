#include "games/racer/art.h"

#include "base/fixed.h"
#include "games/kit/core.h"
#include "gfx/shape.h"
#include "gfx/text.h"

#define LIFE_SIZE 256
#define BLINK_TICKS 12
#define BEAM_LENGTH 44
#define SHADOW_LENGTH 4
#define GHOST_OPACITY 130
#define PIXELS_PER_METRE 4

static bool
blinks(const struct racer *racer)
{
	return racer->core.ticks / BLINK_TICKS % 2 == 0;
}

/* Just after a lap the place does not wrap yet, so that the last stage still shows behind the line.
 */
static int32_t
top_place(const struct racer *racer)
{
	const int32_t top = racer_place(racer, 0);

	return racer->core.level > 1 && top < RACER_STAGE_LENGTH / 2 ? top + RACER_LAP_LENGTH : top;
}

static int32_t
heading_of_road(const struct racer *racer, int32_t y, int32_t across)
{
	const int32_t ahead = racer_road_x(racer_road_beside(racer, y - 16 * SUB), across);
	const int32_t behind = racer_road_x(racer_road_beside(racer, y + 16 * SUB), across);

	return angle_difference(vector_angle(32 * SUB, ahead - behind), 0);
}

static void
draw_beams(const struct canvas *canvas, int32_t x, int32_t y, int32_t angle)
{
	const int32_t lean = fixed_round(fixed_sin(angle) * BEAM_LENGTH);

	for (int32_t part = 1; part <= 2; part++) {
		const int32_t far_x = x + lean * part / 2, far_y = y - BEAM_LENGTH * part / 2;
		const struct point beam[] = { { x - 7, y },
					      { far_x - 7 - 4 * part, far_y },
					      { far_x + 7 + 4 * part, far_y },
					      { x + 7, y } };

		shape_polygon(canvas, beam, 4, palette_shade(RAMP_YELLOW, 4), 26);
	}
}

static const struct sprite *const models[] = {
	[RACER_NONE] = &racer_driver_sprite,     [RACER_STEADY] = &racer_steady_sprite,
	[RACER_BLOCKER] = &racer_blocker_sprite, [RACER_WEAVER] = &racer_weaver_sprite,
	[RACER_LORRY] = &racer_lorry_sprite,     [RACER_RIVAL] = &racer_rival_sprite,
};

static void
paint_vehicle(const struct canvas *canvas, int32_t variant)
{
	const struct sprite *sprite = models[variant / RAMP_COUNT % COUNT_OF(models)];
	const struct sprite_look look = { .ramp = (enum ramp)(variant % RAMP_COUNT),
					  .frame = variant / RAMP_COUNT / COUNT_OF(models) };

	sprite_draw(canvas, sprite, canvas->bounds.width / 2, canvas->bounds.height / 2, look);
	racer_outline_and_shadow(canvas, SHADOW_LENGTH);
}

static const struct canvas *
vehicle_picture(enum racer_kind kind, struct sprite_look look)
{
	static const struct picture car = { 32, 42, paint_vehicle },
				    lorry = { 32, 68, paint_vehicle };
	const int32_t variant =
		(look.frame * COUNT_OF(models) + (int32_t)kind) * RAMP_COUNT + (int32_t)look.ramp;

	return picture_get(kind == RACER_LORRY ? &lorry : &car, variant);
}

/* A driver's car is of kind RACER_NONE. A slight turn is shown by leaning, which is far cheaper. */
static void
draw_vehicle(const struct racer *racer, const struct canvas *canvas, enum racer_kind kind,
	     struct point at, int32_t angle, struct sprite_look look)
{
	const struct sprite *sprite = models[kind];

	if (racer_scene_at(top_place(racer) - at.y) == RACER_CITY)
		draw_beams(canvas, at.x + fixed_round(fixed_sin(angle) * sprite->height / 2),
			   at.y - sprite->height / 2 + 2, angle);
	if (int_abs(angle) < (kind == RACER_NONE ? DEGREES(5) : DEGREES(12))) {
		racer_stamp_leaning(canvas, vehicle_picture(kind, look), at.x, at.y,
				    int_abs(angle) < DEGREES(2) ? 0 : fixed_sin(angle) / SUB);
		return;
	}
	sprite_draw_turned(canvas, sprite, at.x + 3, at.y + 2, angle, LIFE_SIZE,
			   LOOK(.shadow = true));
	sprite_draw_turned(canvas, sprite, at.x, at.y, angle, LIFE_SIZE, look);
}

static void
draw_can(const struct racer *racer, const struct canvas *canvas, struct point at)
{
	const int32_t bob = fixed_wave(racer->core.ticks, 40, 2),
		      pulse = (int32_t)(racer->core.ticks % 30);

	shape_glow(canvas, at.x, at.y, 20, palette_shade(RAMP_GREEN, 3), 190);
	shape_ring(canvas, at.x, at.y, 12 + pulse / 3, 1, palette_shade(RAMP_GREEN, 4),
		   OPAQUE - pulse * 8);
	sprite_draw(canvas, &racer_can_sprite, at.x, at.y + bob, LOOK(.outline = true));
}

static void
draw_car(const struct racer *racer, const struct canvas *canvas, const struct racer_car *car)
{
	static const enum ramp family[] = { RAMP_TEAL, RAMP_STEEL, RAMP_TEAL, RAMP_EARTH };
	static const enum ramp hauliers[] = { RAMP_ORANGE, RAMP_TEAL, RAMP_PINK };
	const struct point at = { racer_road_x(racer_road_beside(racer, car->y), car->across) / SUB,
				  car->y >> 8 };
	const int32_t angle =
		heading_of_road(racer, car->y, car->across) + car->drift * DEGREES(1) * 2 / 3;
	const int32_t side = int_sign(car->away - car->home);

	if (!racer_in_sight(canvas, at.y, RACER_LORRY_LENGTH + BEAM_LENGTH / 2))
		return;
	if (car->kind == RACER_CAN)
		draw_can(racer, canvas, at);
	if (car->kind == RACER_STEADY)
		draw_vehicle(racer, canvas, RACER_STEADY, at, angle,
			     LOOK(.ramp = family[car->paint % 4]));
	if (car->kind == RACER_WEAVER)
		draw_vehicle(racer, canvas, RACER_WEAVER, at, angle, LOOK(.ramp = RAMP_YELLOW));
	if (car->kind == RACER_LORRY)
		draw_vehicle(racer, canvas, RACER_LORRY, at, angle,
			     LOOK(.ramp = hauliers[car->paint % 3]));
	if (car->kind != RACER_BLOCKER)
		return;
	draw_vehicle(racer, canvas, RACER_BLOCKER, at, angle, LOOK(.ramp = RAMP_PURPLE));
	if (car->across != car->away && (blinks(racer) || car->clock > 0)) {
		shape_glow(canvas, at.x + side * 9, at.y + 14, 9, palette_shade(RAMP_ORANGE, 3),
			   OPAQUE);
		canvas_fill(canvas, RECT(at.x + side * 8 - 1, at.y + 13, 3, 3),
			    palette_shade(RAMP_YELLOW, 4));
	}
}

static void
draw_rival(const struct racer *racer, const struct canvas *canvas, int32_t rival)
{
	const int32_t y = racer->rivals[rival];

	if (!racer_in_sight(canvas, y / SUB, RACER_CAR_LENGTH))
		return;

	const int32_t across = racer_line_at(racer, y);
	const int32_t turn =
		racer_line_at(racer, y - 12 * SUB) - racer_line_at(racer, y + 12 * SUB);
	const struct point at = { racer_road_x(racer_road_beside(racer, y), across) / SUB, y >> 8 };

	draw_vehicle(racer, canvas, RACER_RIVAL, at,
		     heading_of_road(racer, y, across) + turn * DEGREES(1) / 12,
		     LOOK(.ramp = RAMP_GREEN));
	if (racer->core.phase == GAME_PLAYING)
		text_print(canvas, at.x, at.y - 26,
			   STYLE(.align = ALIGN_CENTRE, .outline = true, .colour = COLOUR_WHITE),
			   "%d", racer_rival_place(racer, rival));
}

static void
draw_ghost(const struct racer *racer, const struct racer *ghost, const struct canvas *canvas)
{
	const struct racer_driver *driver = &ghost->drivers[0];
	const struct point at = { driver->x / SUB,
				  (driver->y + racer->travelled - ghost->travelled) >> 8 };

	if (!core_playing(&ghost->core, 0))
		return;
	if (at.y < 0 || at.y > GAME_FIELD)
		text_print(canvas, GAME_FIELD / 2, 2,
			   STYLE(.font = FONT_THIN, .align = ALIGN_CENTRE, .ramp = RAMP_TEAL,
				 .outline = true),
			   at.y < 0 ? words("GHOST %d m AHEAD") : words("GHOST %d m BEHIND"),
			   int_abs(at.y - racer->drivers[0].y / SUB) / PIXELS_PER_METRE);

	const struct canvas *car = vehicle_picture(RACER_NONE, LOOK(.ramp = RAMP_STEEL));
	const struct rect whole = { at.x - car->bounds.width / 2, at.y - car->bounds.height / 2,
				    car->bounds.width, car->bounds.height };
	const struct rect part = rect_intersection(whole, canvas->bounds);

	for (int32_t y = part.y; y < part.y + part.height; y++) {
		for (int32_t x = part.x; x < part.x + part.width; x++) {
			const uint32_t colour = *canvas_at(car, x - whole.x, y - whole.y);
			uint32_t *pixel = canvas_at(canvas, x, y);

			if (!(colour & COLOUR_CLEAR))
				*pixel = colour_mix(*pixel, colour | palette_shade(RAMP_TEAL, 1),
						    GHOST_OPACITY);
		}
	}
}

static void
paint_slick(const struct canvas *canvas, int32_t variant)
{
	static const enum ramp sheen[] = { RAMP_PURPLE, RAMP_PINK, RAMP_TEAL, RAMP_BLUE };

	for (int32_t y = 0; y < 32; y++) {
		for (int32_t x = 0; x < 28; x++) {
			const int32_t depth = vector_length((x - 14) * 18, (y - 16) * 15) +
					      picture_noise(x, y, 8, 32, variant) / 4;
			const bool lit = x + y < 30;

			if (depth < 270)
				*canvas_at(canvas, x, y) =
					depth > 240 ? palette_grey(lit ? 5 : 3)
					: depth / 20 % 5 > 2 && lit
						? palette_shade(sheen[depth / 20 % 4], 2)
						: COLOUR_INK;
		}
	}
	canvas_fill(canvas, RECT(11, 13, 3, 1), COLOUR_WHITE);
}

static void
draw_slick(const struct racer *racer, const struct canvas *canvas, const struct racer_slick *slick)
{
	static const struct picture picture = { 28, 32, paint_slick };

	picture_draw(canvas, &picture, slick->across != 0,
		     racer_road_x(racer_road_beside(racer, slick->y), slick->across) / SUB,
		     racer_place(racer, 0) - racer_place(racer, slick->y));
}

static void
draw_trail(const struct canvas *canvas, const struct racer_driver *driver)
{
	for (int32_t i = 1; i < RACER_TRAIL; i++) {
		const struct racer_mark *mark = &driver->trail[i];
		const int32_t y = driver->trail[i - 1].y / SUB;

		for (int32_t x = -9; x < 9 && mark->active; x += 15)
			canvas_blend(canvas, RECT(mark->x + x, y + 12, 3, mark->y / SUB - y),
				     COLOUR_INK, (RACER_TRAIL - i) * 5);
	}
}

/* Puffs that fall behind the car and fade. */
static void
draw_smoke(const struct racer *racer, const struct canvas *canvas, struct point at, int32_t grey)
{
	for (int32_t i = 0; i < 6; i++) {
		const int32_t age = (int32_t)((racer->core.ticks + (uint32_t)i * 3) % 18);

		shape_ellipse(canvas, at.x + (i % 2 ? 1 : -1) * (7 + age / 4),
			      at.y + 12 + age * 3 / 2, 2 + age / 4, 2 + age / 4, palette_grey(grey),
			      190 - age * 10);
	}
}

static int32_t
driver_heading(const struct racer *racer, const struct racer_driver *driver)
{
	const int32_t spin = RACER_WRECK_TICKS - driver->mode_ticks;

	if (driver->mode == RACER_WRECKED)
		return spin * spin * (2 * ANGLE_TURN / (RACER_WRECK_TICKS * RACER_WRECK_TICKS));
	if (driver->mode == RACER_SKIDDING)
		return driver->skid_side *
		       DEGREES(14 + driver->mode_ticks * 2 / 3 - driver->grip * 2);
	return heading_of_road(racer, driver->y, 0) / 2 + driver->sideways * DEGREES(4) / SUB;
}

static void
draw_exhaust(const struct racer *racer, const struct canvas *canvas, struct point at, int32_t angle)
{
	const int32_t x = at.x - fixed_round(fixed_sin(angle) * 24);

	shape_glow(canvas, x, at.y + 22, 16, palette_shade(RAMP_ORANGE, 3), 150);
	sprite_draw_turned(canvas, &racer_flame_sprite, x, at.y + 24, angle, LIFE_SIZE,
			   LOOK(.frame = (int32_t)(racer->core.ticks / 2 % 2)));
	for (int32_t i = 0; i < 4; i++) {
		const int32_t age = (int32_t)((racer->core.ticks + (uint32_t)i * 5) % 8);

		canvas_blend(canvas,
			     RECT(at.x + (i % 2 ? 1 : -1) * (12 + i), at.y - 16 + age * 7, 1, 14),
			     COLOUR_WHITE, 170 - age * 18);
	}
}

static void
draw_driver(const struct racer *racer, const struct canvas *canvas, int32_t seat)
{
	const struct racer_driver *driver = &racer->drivers[seat];
	const struct point at = { driver->x / SUB, driver->y / SUB };
	const int32_t angle = driver_heading(racer, driver);
	const enum ramp ramp = palette_seat_ramp(seat);

	if (driver->mode != RACER_DRIVING || driver->speed < RACER_TRAFFIC_SPEED)
		draw_smoke(racer, canvas, at,
			   driver->mode == RACER_WRECKED || driver->fuel == 0 ? 1 : 6);
	if (driver->boosting)
		draw_exhaust(racer, canvas, at, angle);
	draw_vehicle(racer, canvas, RACER_NONE, at, angle,
		     LOOK(.frame = seat * 2 + racer->distance / (12 * SUB) % 2, .ramp = ramp));
	if (driver->shield > 0) {
		shape_ellipse(canvas, at.x, at.y, 17, 23, palette_shade(ramp, 4),
			      int_min(driver->shield * 2 + 20, 70));
		shape_ring(canvas, at.x, at.y, 23, 1, palette_shade(ramp, 4),
			   int_min(driver->shield * 6, 220));
	}
}

/* Drawn over everything: what the driver must do now. */
static void
draw_advice(const struct racer *racer, const struct canvas *canvas, int32_t seat)
{
	const struct racer_driver *driver = &racer->drivers[seat];
	const int32_t x = driver->x / SUB, y = driver->y / SUB;
	const struct text_style style = { .align = ALIGN_CENTRE,
					  .outline = true,
					  .ramp = palette_seat_ramp(seat) };

	if (driver->mode == RACER_SKIDDING)
		sprite_draw(canvas, &racer_arrow_sprite,
			    x - driver->skid_side * (24 + driver->mode_ticks / 2 % 5), y,
			    LOOK(.flip_x = driver->skid_side > 0, .outline = true));
	else if (racer->countdown > 0 ||
		 (driver->shield > 0 && core_player_count(&racer->core) > 1))
		text_print(canvas, x, y + 22, style, words("%dP"), seat + 1);
	else if (driver->fuel > 0 && driver->fuel < RACER_LOW_FUEL &&
		 (driver->throttling || driver->boosting) &&
		 racer->core.ticks % SECONDS(2) < SECONDS(1))
		text_draw(canvas, x, y + 20,
			  STYLE(.align = ALIGN_CENTRE, .outline = true, .ramp = RAMP_GREEN),
			  words("EASE OFF"));
	else if (driver->fuel > 0 && driver->fuel < RACER_LOW_FUEL)
		text_print(canvas, x, y + 20,
			   STYLE(.align = ALIGN_CENTRE, .outline = true,
				 .ramp = blinks(racer) ? RAMP_RED : RAMP_YELLOW),
			   words("FUEL %d"), driver->fuel / RACER_FUEL_SECOND + 1);
}

static void
ask_stage(const void *stage)
{
	const enum racer_scene scene =
		(enum racer_scene)((const struct racer_stage *)stage - racer_stages);

	racer_ask_scenery(scene);
	racer_ask_stands();
	racer_ask_crossings();
	racer_ask_markings();
	racer_ask_ground(scene);
	if (scene == RACER_BRIDGE)
		racer_ask_water();
	if (scene == RACER_CITY)
		racer_ask_city();
}

void
racer_draw_with_ghost(const struct game_setup *, const void *state, const void *ghost,
		      const struct canvas *canvas)
{
	const struct racer *racer = state;
	const struct racer_view view = { canvas, top_place(racer), racer->core.ticks };
	const bool stopped = racer->core.phase != GAME_PLAYING;

	racer_draw_water(&view);
	racer_draw_ground(&view);
	racer_draw_markings(&view);
	racer_draw_crossing(&view);
	racer_draw_scenery(&view);
	racer_draw_start_lines(&view);
	for (int32_t i = 0; i < RACER_MAX_SLICKS; i++)
		if (racer->slicks[i].active)
			draw_slick(racer, canvas, &racer->slicks[i]);
	for (int32_t seat = 0; seat < RACER_SEATS; seat++)
		if (core_playing(&racer->core, seat))
			draw_trail(canvas, &racer->drivers[seat]);
	for (int32_t i = 0; i < RACER_MAX_CARS; i++)
		if (racer->cars[i].kind != RACER_NONE)
			draw_car(racer, canvas, &racer->cars[i]);
	for (int32_t i = 0; i < RACER_RIVALS && !racer->ending_ticks; i++)
		draw_rival(racer, canvas, i);
	if (ghost)
		draw_ghost(racer, ghost, canvas);
	for (int32_t seat = 0; seat < RACER_SEATS; seat++)
		if (core_playing(&racer->core, seat) ||
		    (stopped && racer->core.seats[seat].phase == SEAT_OUT))
			draw_driver(racer, canvas, seat);
	racer_draw_overhead(&view);
	racer_draw_gantries(&view, racer->countdown, racer->core.level == RACER_LAST_STAGE);
	for (int32_t seat = 0; seat < RACER_SEATS; seat++)
		if (core_playing(&racer->core, seat) && !racer->ending_ticks)
			draw_advice(racer, canvas, seat);
	racer_draw_podium(racer, canvas);
	/* From the middle of a stage, the pictures to paint are the next one's. */
	picture_paint_ahead(ask_stage,
			    &racer_stages[racer_scene_at(view.top + RACER_STAGE_LENGTH / 2)]);
}

void
racer_draw(const struct game_setup *setup, const void *state, const struct canvas *canvas)
{
	racer_draw_with_ghost(setup, state, nullptr, canvas);
}
