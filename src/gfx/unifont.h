/*
 * Glyphs that the cabinet's own fonts lack, from the system's copy of Unifont. The file is mapped
 * when the first is asked for, and only the pages that hold the glyphs in use are ever read.
 */
#pragma once

#include "gfx/font.h"

/* Returns false if Unifont has no such glyph. Any thread may call it. */
bool unifont_glyph(int32_t letter, struct glyph *glyph);
