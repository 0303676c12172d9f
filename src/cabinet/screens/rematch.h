/* The offer of another game, once two or more have played. */
#pragma once

struct context;

/* Closes the sitting. After a contest the offer comes before the selector. */
void rematch_offer(struct context *context);
