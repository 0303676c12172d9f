/* How the stick and a finger get about a page of rows. */
#include "cabinet/service/page.h"

#define REPEAT_AFTER 24
#define REPEAT_EVERY 6
#define HURRY_AFTER 150
#define HURRY_STEPS 10

static int32_t
haste(int32_t held_ticks)
{
	return held_ticks < HURRY_AFTER ? 1 : HURRY_STEPS;
}

static void
scroll(struct service *service, const struct menu_layout *layout, int32_t rows)
{
	struct visit *visit = VISIT(service);
	const int32_t first = int_clamp(visit->first_row + rows, 0,
					int_max(0, service->menu.count - layout->visible_rows));

	if (first == visit->first_row)
		return;
	visit->first_row = first;
	visit->cursor = int_clamp(visit->cursor, first, first + layout->visible_rows - 1);
	page_sound(service, CABINET_SOUND_MOVE);
}

static void
touch_row(struct service *service, const struct menu_layout *layout, struct point finger,
	  bool tapped)
{
	struct menu *menu = &service->menu;
	const int32_t place = (finger.y - layout->body.y) / layout->row_height;
	const int32_t index = VISIT(service)->first_row + place;
	const struct rect row = menu_row_rect(layout, place);
	const struct rect less = menu_dial_rect(row, false), more = menu_dial_rect(row, true);

	if (!rect_contains(layout->body, finger.x, finger.y) || place >= layout->visible_rows ||
	    index >= menu->count)
		return;
	VISIT(service)->cursor = index;
	if (menu->rows[index].kind != ROW_DIAL)
		menu->chosen = tapped;
	else if (finger.x >= less.x - less.width / 2)
		menu->steps = haste(VISIT(service)->hold) *
			      (finger.x < (less.x + more.x + more.width) / 2 ? -1 : 1);
}

static void
follow_finger(struct service *service, const struct menu_layout *layout)
{
	const struct panel *panel = &service->context->panel;
	const struct finger *finger = page_finger(service);
	const int32_t held = page_count_hold(&VISIT(service)->hold, finger && !finger->dragged);
	const int32_t leaves =
		panel_tapped(panel, layout->later) - panel_tapped(panel, layout->earlier);

	service->menu.dragged -= panel->menu.drag_y;
	scroll(service, layout,
	       leaves * layout->visible_rows + service->menu.dragged / layout->row_height);
	service->menu.dragged %= layout->row_height;
	if (panel->menu.tapped)
		touch_row(service, layout, (struct point){ panel->menu.tap_x, panel->menu.tap_y },
			  true);
	else if (finger && held >= REPEAT_AFTER && held % REPEAT_EVERY == 0)
		touch_row(service, layout, (struct point){ finger->x, finger->y }, false);
}

/* The cursor goes round the rows and then the footer's button, but only on a fresh push. */
static void
follow_stick(struct service *service)
{
	const struct menu_input *input = INPUT(service);
	struct menu *menu = &service->menu;
	struct visit *visit = VISIT(service);
	const int32_t places = menu->count + (menu->exit != nullptr), before = visit->cursor;

	if (input->held_ticks == 0)
		visit->cursor = (before + input->y + places) % places;
	else
		visit->cursor =
			int_clamp(before + input->y * haste(input->held_ticks), 0, places - 1);
	if (visit->cursor != before)
		page_sound(service, CABINET_SOUND_MOVE);
	menu->steps = input->x * haste(input->held_ticks);
	menu->chosen = input->confirm;
}

void
menu_navigate(struct service *service)
{
	const struct menu *menu = &service->menu;
	const struct menu_layout layout = menu_layout(service);
	bool leaves = panel_tapped(&service->context->panel, layout.exit);

	if (!VISIT(service)->page->draw) {
		follow_stick(service);
		follow_finger(service, &layout);
		leaves |= INPUT(service)->cancel ||
			  (menu->chosen && VISIT(service)->cursor == menu->count);
	}
	if (leaves && menu->exit) {
		page_sound(service, CABINET_SOUND_BACK);
		page_close(service);
	}
}
