/*
 * A cocktail table, where players 2 and 4 sit at the far side. The picture faces one side at a
 * time, and whoever looks at it upside down has their controls and their score turned to match.
 */
#pragma once

#include "gfx/canvas.h"

struct context;

/* Call it after the panel's tick and before the screen's. */
void cocktail_tick(struct context *context);
/* Turns the picture to one of several players. A lone player has it already. */
void cocktail_face(struct context *context, int32_t player);
/* 0 or 180 degrees. */
int32_t cocktail_turn(const struct context *context);
/* A bit for each seat of the sitting whose player sees its game upside down. */
uint32_t cocktail_opposite_seats(const struct context *context);
bool cocktail_sits_far(int32_t player);
/* Swaps up with down, and left with right. */
uint16_t cocktail_turn_buttons(uint16_t buttons);

/*
 * Turns the canvas's rows that `rect` lies in by half a circle, and returns where `rect` is then.
 * What is drawn between two such calls ends up upside down.
 */
struct rect cocktail_turn_rows(const struct canvas *canvas, struct rect rect);
