/* The look of the service menu: its frame, its rows, and the parts that pages draw with. */
#pragma once

#include "cabinet/service/page.h"
#include "cabinet/ui/ui.h"

/* The backdrop, title, words, rows and footer. Returns the room left for a page's own drawing. */
struct rect paint_frame(const struct service *service, const struct canvas *canvas);

/* A small triangle about (x, y) that points one of the four ways. */
void paint_arrow(const struct canvas *canvas, int32_t x, int32_t y, enum control_button way,
		 uint32_t colour);
void paint_bar(const struct canvas *canvas, struct rect rect, int32_t part, int32_t whole);
/* Thin text, wrapped and centred across `area` from `y` down. */
void paint_words(const struct canvas *canvas, struct rect area, int32_t y, const char *text);
/* A wizard's question in large letters, with the time that is left to answer it. */
void paint_prompt(const struct canvas *canvas, struct rect body, const char *above, const char *ask,
		  enum ramp ramp, int32_t ticks_left, int32_t ticks);
