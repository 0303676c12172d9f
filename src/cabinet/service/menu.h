/*
 * What a page holds on this tick: a title, some words, and rows. A page adds its rows in order,
 * and each call tells it whether the operator has just chosen or changed that row.
 */
#pragma once

#include "gfx/canvas.h"
#include "store/store.h"

#define MENU_MAX_ROWS (STORE_MAX_DAYS + 1)
#define MENU_TEXT_SIZE 1024

struct page;
struct service;

enum row_kind {
	ROW_FACT,
	ROW_ACTION,
	ROW_LINK,
	ROW_DIAL,
};

enum row_tone {
	TONE_PLAIN,
	TONE_CHANGED, /* the menu overrides the file */
	TONE_ALARM,
};

struct row {
	enum row_kind kind;
	enum row_tone tone;
	char id[40]; /* the English label, which scripts and tests know the row by */
	char label[128], value[96];
};

struct menu {
	char title[96], intro[MENU_TEXT_SIZE], help[MENU_TEXT_SIZE];
	const char *exit; /* the footer's button, in English; nullptr for none */
	bool exit_lit;    /* on a page without rows, where a button press leaves */
	bool rows_low;    /* keeps the rows from under the finger that opened the page */
	bool onward;      /* the footer's button leads on, not back */
	int32_t count;
	struct row rows[MENU_MAX_ROWS + 1]; /* the last takes any overflow */
	bool chosen;
	int32_t steps, dragged;
};

/* The parts of the screen. */
struct menu_layout {
	struct rect header, intro, body, help, exit, earlier, later;
	int32_t row_height, visible_rows;
};

struct menu_layout menu_layout(const struct service *service);
struct rect menu_row_rect(const struct menu_layout *layout, int32_t place);
/* The left or right button of a dial. */
struct rect menu_dial_rect(struct rect row, bool right);

/* Moves the cursor and notes what was chosen, from the rows of the tick before. */
void menu_navigate(struct service *service);
void menu_begin(struct service *service);
void menu_end(struct service *service);
/* The id of the row under the cursor, or "". */
const char *menu_selected(const struct service *service);

[[gnu::format(printf, 2, 3)]] void menu_title(struct service *service, const char *format, ...);
[[gnu::format(printf, 2, 3)]] void menu_intro(struct service *service, const char *format, ...);
/* These three add to the row just added. */
[[gnu::format(printf, 2, 3)]] void menu_value(struct service *service, const char *format, ...);
[[gnu::format(printf, 2, 3)]] void menu_help(struct service *service, const char *format, ...);
void menu_tone(struct service *service, enum row_tone tone);

/* A label and its help are English, marked with WORDS(), and are shown in the cabinet's language.
 */
void menu_fact(struct service *service, const char *label);
bool menu_action(struct service *service, const char *label, const char *help);
/* Returns true if it has just opened the page. */
bool menu_link(struct service *service, const char *label, const char *help,
	       const struct page *page, int32_t subject);
/* Returns the steps that it was turned by. */
int32_t menu_dial(struct service *service, const char *label, const char *help);
