/*
 * Textures and shade tables for 3D scenes, both kept as pictures. A texel is not a colour but one
 * of 32 tones: 16 steps from dark to light of a main colour, then 16 of an accent. A shade table
 * turns tones into colours under one light, with a row for each depth of fog, so that lighting and
 * fogging a pixel is a single look-up.
 */
#pragma once

#include "gfx/canvas.h"

#define TEXTURE_SIDE 64
#define TEXTURE_STEPS 16
#define TEXTURE_TONES 32
#define TEXTURE_TEXELS (TEXTURE_SIDE * TEXTURE_SIDE)
#define TEXTURE_BLURS 4 /* squares of bytes, each twice as blurred as the last */
#define TEXTURE_FOG_ROWS 48

/* Fills a picture TEXTURE_SIDE square from `tone`, which is asked once for each texel. */
void texture_paint(const struct canvas *canvas, int32_t (*tone)(int32_t x, int32_t y));
/* Fills a canvas of TEXTURE_TONES by TEXTURE_FOG_ROWS: `colours` at the top, `fog` at the bottom.
 */
void texture_paint_shades(const struct canvas *canvas, const uint32_t colours[TEXTURE_TONES],
			  uint32_t fog);
