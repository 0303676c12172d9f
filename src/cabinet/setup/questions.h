/*
 * Asks for a player's controls one by one: each button in the order of enum control_button, then
 * the spinner. Every switch is an answer here, so a question is skipped by waiting, or by a switch
 * that has answered already.
 */
#pragma once

#include "cabinet/service/page.h"

#define QUESTION_TICKS SECONDS(8)
#define QUESTION_SPINNER CONTROL_BUTTONS

/* Takes this tick's edges as answers to the question. Returns true when one has just come. */
bool question_listen(struct learning *learning, const struct switches *news, int32_t question);
/* True, once, when the answer has been let go or `ticks` shows that the time is up. */
bool question_is_over(struct learning *learning, const struct switches *news, int32_t question,
		      int32_t ticks);
/* The question in large letters, the time left, and a lamp for each of the `count` questions. */
void question_draw(const struct learning *learning, const struct canvas *canvas, struct rect body,
		   const char *above, enum ramp ramp, const struct visit *visit, int32_t count);
