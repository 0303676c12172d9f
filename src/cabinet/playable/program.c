/* The screen that stands for a running program: it pays, waits, and decides when to end it. */
#include <stdio.h>

#include "cabinet/playable/program_run.h"

#define CARD_TICKS 30
#define START_ALONE_TICKS SECONDS(3)
#define COMBINATION_TICKS SECONDS(1)
#define CORNER_SIDE 40
#define AUDIT_SECONDS_AT_ONCE 10
/* A player who is still hammering a button must not buy another go. */
#define QUIET_TICKS 12
#define LONGEST_RETURN_TICKS 30
#define TROUBLE_TICKS SECONDS(8)

bool
program_open(struct cabinet *cabinet)
{
	const struct catalogue_entry entry = catalogue_card(&cabinet->catalogue, 0);
	struct launch *launch = &cabinet->programs.launch;

	if (entry.program->coins == PROGRAM_COINS_FORWARD)
		store_count(cabinet->store, entry.name, AUDIT_PLAYS, 1);
	else if (!credits_pay(cabinet->credits, PROGRAM_PAYING_SEAT, entry.name, PAY_START))
		return false;
	*launch = (struct launch){ .program = *entry.program };
	snprintf(launch->title, sizeof(launch->title), "%s", entry.title);
	if (entry.item)
		snprintf(launch->file, sizeof(launch->file), "%s/%s", entry.listing->folder,
			 entry.item->file);
	screen_show(cabinet, SCREEN_PROGRAM);
	return true;
}

const char *
program_exit_hint(const struct cabinet *cabinet)
{
	return cabinet->panel.by_touch ? "Hold a corner to end a game" : "Hold START to end a game";
}

const char *
program_trouble(const struct cabinet *cabinet)
{
	const struct program_run *run = cabinet->states[SCREEN_PROGRAM];

	return run->trouble_ticks > 0 ? cabinet->programs.report.cause : "";
}

static void
program_enter(struct cabinet *cabinet, void *state)
{
	struct program_run *run = state;
	struct program_port *port = &cabinet->programs;

	*run = (struct program_run){ .ramp = catalogue_card(&cabinet->catalogue, 0).ramp };
	run->ticks_bought = SECONDS(port->launch.program.time_per_credit);
	port->wish = PROGRAM_WISH_RUN;
	port->report = (struct launch_report){ .state = LAUNCH_STARTING };
	program_hold_controls(cabinet, run);
}

static bool
holds_corner(const struct cabinet *cabinet)
{
	const struct rect bounds = cabinet->bounds;

	for (int32_t i = 0; i < CONTROL_FINGERS; i++) {
		const struct finger *finger = &cabinet->panel.fingers[i];

		if (finger->down && !finger->dragged &&
		    int_min(finger->x, bounds.width - finger->x) < CORNER_SIDE &&
		    int_min(finger->y, bounds.height - finger->y) < CORNER_SIDE)
			return true;
	}
	return false;
}

static bool
asks_to_leave(const struct cabinet *cabinet, struct program_run *run)
{
	bool combination = false, start_alone = false;

	for (int32_t i = 0; i < CONTROL_SEATS; i++) {
		const struct panel_seat *seat = &cabinet->panel.seats[i];

		combination |= seat->start_ticks > 0 && seat->down & PANEL_BIT(CONTROL_BACK);
		start_alone |= seat->start_ticks >= START_ALONE_TICKS;
	}
	run->combination_ticks = combination ? run->combination_ticks + 1 : 0;
	run->corner_ticks = holds_corner(cabinet) ? run->corner_ticks + 1 : 0;
	return start_alone || run->combination_ticks >= COMBINATION_TICKS ||
	       run->corner_ticks >= START_ALONE_TICKS || cabinet->service_pressed;
}

/* On a desktop the program's own window takes the keys, so there it would always seem idle. */
static bool
should_end(const struct cabinet *cabinet, struct program_run *run)
{
	const int32_t idle_exit = cabinet->desktop ? 0 : cabinet->programs.launch.program.idle_exit;

	return asks_to_leave(cabinet, run) || cabinet_idle_for(cabinet, idle_exit) ||
	       program_time_is_up(cabinet, run);
}

static void
count_seconds(struct cabinet *cabinet, int32_t seconds)
{
	store_count(cabinet->store, cabinet->programs.launch.program.name, AUDIT_SECONDS, seconds);
}

static void
tick_launch(struct cabinet *cabinet, struct program_run *run)
{
	struct program_port *port = &cabinet->programs;

	port->lends = cabinet->screen_ticks >= CARD_TICKS;
	if (port->wish == PROGRAM_WISH_END || port->report.state != LAUNCH_RUNNING) {
		program_hold_controls(cabinet, run);
	} else {
		run->ticks = int_min(run->ticks + 1, INT32_MAX - 1);
		if (run->ticks % SECONDS(AUDIT_SECONDS_AT_ONCE) == 0)
			count_seconds(cabinet, AUDIT_SECONDS_AT_ONCE);
		program_pass_controls(cabinet, run);
	}
	if (port->wish == PROGRAM_WISH_RUN && should_end(cabinet, run))
		port->wish = PROGRAM_WISH_END;
}

static void
close_launch(struct cabinet *cabinet, struct program_run *run)
{
	struct program_port *port = &cabinet->programs;

	port->wish = PROGRAM_WISH_NONE;
	port->lends = false;
	count_seconds(cabinet,
		      (run->ticks % SECONDS(AUDIT_SECONDS_AT_ONCE) + GAME_HZ / 2) / GAME_HZ);
	if (port->report.state == LAUNCH_FAILED) {
		run->refunded = store_ledger(cabinet->store)->open[PROGRAM_PAYING_SEAT].game[0];
		credits_refund(cabinet->credits, PROGRAM_PAYING_SEAT);
	} else {
		credits_settle(cabinet->credits, PROGRAM_PAYING_SEAT);
	}
	if (port->report.state != LAUNCH_FINISHED)
		run->trouble_ticks = TROUBLE_TICKS;
}

static void
tick_return(struct cabinet *cabinet, struct program_run *run)
{
	run->quiet_ticks = cabinet->panel.menu.any_button ? 0 : run->quiet_ticks + 1;
	if (++run->over_ticks < LONGEST_RETURN_TICKS && run->quiet_ticks < QUIET_TICKS)
		return;
	cabinet->idle_ticks = 0;
	screen_show(cabinet, SCREEN_SELECTOR);
}

static void
program_tick(struct cabinet *cabinet, void *state)
{
	const struct program_port *port = &cabinet->programs;

	if (port->wish == PROGRAM_WISH_NONE)
		tick_return(cabinet, state);
	else if (launch_is_over(port->report.state))
		close_launch(cabinet, state);
	else
		tick_launch(cabinet, state);
}

/* The message stays over the selector until its time is up or the player moves on. */
static void
program_watch(struct cabinet *cabinet, void *state)
{
	struct program_run *run = state;
	const struct menu_input *menu = &cabinet->panel.menu;

	if (cabinet->screen != SCREEN_SELECTOR || menu->x || menu->y || menu->drag_x ||
	    menu->drag_y)
		run->trouble_ticks = 0;
	run->trouble_ticks = int_max(run->trouble_ticks - 1, 0);
}

const struct screen program_screen = {
	.name = "program",
	.state_size = sizeof(struct program_run),
	.enter = program_enter,
	.tick = program_tick,
	.draw = program_draw,
	.watch = program_watch,
	.overlay = program_draw_trouble,
};
