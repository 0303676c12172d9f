#include "cabinet/setup/questions.h"

#include "base/words.h"
#include "cabinet/service/paint.h"
#include "input/source_name.h"

#define SETTLE_TICKS 15

static const char *const asks[PAGE_MAX_LEARNED] = {
	WORDS("UP"),       WORDS("DOWN"),     WORDS("LEFT"),     WORDS("RIGHT"),
	WORDS("BUTTON A"), WORDS("BUTTON B"), WORDS("BUTTON C"), WORDS("BUTTON D"),
	WORDS("START"),    WORDS("BACK"),     WORDS("BUTTON E"), WORDS("BUTTON F"),
	WORDS("BUTTON G"), WORDS("BUTTON H"), WORDS("SPINNER"),
};

static bool
answered_before(const struct learning *learning, const struct switch_edge *edge)
{
	for (int32_t i = 0; i < PAGE_MAX_LEARNED; i++) {
		if (learning->known[i] && switch_same(&learning->switches[i], edge))
			return true;
	}
	return false;
}

/* A coin that drops meanwhile must stay a coin. */
static bool
may_answer(const struct switch_edge *edge)
{
	return edge->down && (edge->control == CONTROL_NONE || control_seat(edge->control) >= 0);
}

bool
question_listen(struct learning *learning, const struct switches *news, int32_t question)
{
	for (int32_t i = 0; i < news->edge_count && !learning->settling; i++) {
		const struct switch_edge *edge = &news->edges[i];
		const bool skips = answered_before(learning, edge);

		if (!may_answer(edge) || (!skips && input_source_is_motion(edge->source) !=
							    (question == QUESTION_SPINNER)))
			continue;
		learning->switches[question] = *edge;
		learning->known[question] = !skips;
		learning->settling = true;
		return true;
	}
	return false;
}

/* A stick on its way back may brush another direction, which must not answer the next question. */
static bool
has_settled(struct learning *learning, const struct switches *news, int32_t question)
{
	struct switch_edge *answer = &learning->switches[question];

	for (int32_t i = 0; i < news->edge_count; i++) {
		if (switch_same(&news->edges[i], answer))
			answer->down = news->edges[i].down;
	}
	learning->quiet_ticks =
		news->edge_count > 0 || answer->down ? 0 : learning->quiet_ticks + 1;
	return learning->quiet_ticks >= SETTLE_TICKS;
}

bool
question_is_over(struct learning *learning, const struct switches *news, int32_t question,
		 int32_t ticks)
{
	if (ticks < QUESTION_TICKS &&
	    !(learning->settling && has_settled(learning, news, question)))
		return false;
	learning->settling = false;
	return true;
}

void
question_draw(const struct learning *learning, const struct canvas *canvas, struct rect body,
	      const char *above, enum ramp ramp, const struct visit *visit, int32_t count)
{
	paint_prompt(canvas, body, above, words(asks[visit->step]),
		     learning->settling ? RAMP_GREEN : ramp, QUESTION_TICKS - visit->ticks,
		     QUESTION_TICKS);
	for (int32_t i = 0; i < count; i++)
		shape_ball(canvas, ui_middle_x(body) + (2 * i + 1 - count) * 6,
			   body.y + body.height / 2 + 40, i == visit->step ? 5 : 3,
			   learning->known[i] ? RAMP_GREEN
			   : i == visit->step ? ramp
					      : RAMP_STEEL);
}
