/*
 * The service menu is a stack of pages. On every tick the top page's `run` says what the page
 * holds and acts on what was chosen, so nothing on screen can be out of date. A page of rows needs
 * no more; any other also draws itself.
 */
#pragma once

#include "cabinet/screen.h"
#include "cabinet/service/menu.h"
#include "cabinet/service/switches.h"
#include "config/table.h"
#include "input/mapping.h"

#define PAGE_DEPTH 8
#define PAGE_MAX_LEARNED (CONTROL_BUTTONS + 1)

struct page {
	const char *name, *title;
	void (*run)(struct service *service);
	/* nullptr for a page of rows. */
	void (*draw)(const struct service *service, const struct canvas *canvas, struct rect body);
	bool bare;          /* it draws the whole canvas, with no title or footer */
	bool takes_service; /* the service control does not close the menu here */
};

/* A page on the stack. All but the first two fields start as zero. */
struct visit {
	const struct page *page;
	int32_t subject; /* what the page is about, as its opener and it agree */
	int32_t cursor, first_row;
	int32_t hold;        /* ticks for which a finger or button has been down */
	int32_t step, ticks; /* the page's own progress, and the time spent at that step */
};

/* Switches that the operator has shown to a wizard. */
struct learning {
	struct switch_edge switches[PAGE_MAX_LEARNED];
	bool known[PAGE_MAX_LEARNED];
	bool settling; /* waiting for the last one to go quiet */
	int32_t edges, quiet_ticks;
	int32_t width_us;
	uint64_t last_us;
	struct input_touch_sample touches[3];
};

struct entrance {
	bool lock_started, offer_decided;
	int32_t offer_ticks, gesture_ticks, lock_ticks; /* left */
	int32_t offer_hold, corner_hold;
	uint32_t pushes; /* the last eight directions, a nibble each */
};

constexpr int32_t QR_MAX_SIDE = 97;

struct qr_code {
	int32_t side;
	bool dark[QR_MAX_SIDE * QR_MAX_SIDE];
};

struct service {
	struct context *context;
	struct switches switches;
	struct menu menu;
	struct audio_effect effect; /* of this tick */
	struct visit visits[PAGE_DEPTH];
	int32_t depth;
	uint32_t turns; /* counts changes of page */
	struct entrance entrance;
	struct setting edited; /* by the typing page */
	char typed[SETTINGS_PATH_SIZE];
	char refusal[SETTING_ERROR_SIZE]; /* why the typing page did not take it */
	struct learning learning;
	struct qr_code qr;
};

/* Writes a text that is to leave the cabinet. */
typedef void page_printer(const struct service *service, FILE *out);

#define INPUT(service) (&(service)->context->panel.menu)
#define VISIT(service) (&(service)->visits[(service)->depth - 1])

void page_open(struct service *service, const struct page *page, int32_t subject);
void page_close(struct service *service);

/* Goes to another step of the same page. */
void page_step(struct service *service, int32_t step);
void page_sound(struct service *service, enum cabinet_sound sound);
/* Overrides the config file. The new value is in the settings from the next tick. */
bool page_set(struct service *service, const char *key, const char *value);
/* A finger that is down, or nullptr. */
const struct finger *page_finger(const struct service *service);
/* By any seat. */
bool page_held(const struct service *service, enum control_button button);
/* Counts the ticks for which something has been so, and returns them. */
int32_t page_count_hold(int32_t *ticks, bool held);
bool page_in_setup(const struct service *service);

extern const struct page home_page, settings_page, options_page, controls_page, audits_page,
	health_page, switch_test_page, patterns_page, sound_test_page, resets_page, power_page,
	pin_page, typing_page;
extern const struct page setup_page, wizard_page, seats_page, learn_page, calibrate_page;

extern const struct page takings_page, output_test_page, scores_page;

/* Gives the last row a value in money, or in units if `unit_value` is empty. */
void money_value(struct service *service, const char *unit_value, int64_t units);
/* A row for each count, the takings first. */
void audit_total_rows(struct service *service, const struct audit *audit, const char *unit_value);
/* Adds "2/6" to the title of the set-up's second question. */
void setup_number_title(struct service *service, int32_t question);
/* Opens the on-screen keys for a text setting. */
void typing_begin(struct service *service, const struct setting *setting);
/* A row for one of the table's settings. */
void setting_row(struct service *service, const char *key);
/* A row that chooses the sound output. Where there is no sound card it adds nothing. */
void sound_output_row(struct service *service);
/* A row that leads to the libretro cores' options, if any are in use. */
void core_options_row(struct service *service);
