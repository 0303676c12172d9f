/*
 * Asks for one picture a frame before it is needed, so that no frame has many to paint. In the
 * first half of a stage they are its own, and in the second the next stage's.
 */
#include "games/racer/art.h"

bool
racer_turn_comes(struct racer_turn *turn)
{
	return turn->waiting-- == 0;
}

void
racer_prepare(const struct picture *picture, int32_t first, int32_t count, struct racer_turn *turn)
{
	if (turn->waiting >= 0 && turn->waiting < count)
		picture_get(picture, first + turn->waiting);
	turn->waiting -= count;
}

void
racer_prepare_stage(enum racer_scene scene, struct racer_turn *turn)
{
	racer_prepare_scenery(scene, turn);
	racer_prepare_stands(turn);
	racer_prepare_crossings(turn);
	racer_prepare_markings(turn);
	racer_prepare_ground(scene, turn);
	if (scene == RACER_BRIDGE)
		racer_prepare_water(turn);
	if (scene == RACER_CITY)
		racer_prepare_city(turn);
}

void
racer_prepare_ahead(const struct racer_view *view)
{
	racer_prepare_stage(racer_scene_at(view->top + RACER_STAGE_LENGTH / 2),
			    &(struct racer_turn){ (int32_t)(view->ticks % RACER_PREPARE_TICKS) });
}
