/* A whole cabinet on a virtual clock, worked through its controls. */
#pragma once

#include "cabinet/screen.h"
#include "config/config.h"
#include "games/kit/core.h"
#include "host/machine.h"
#include "tests/unit/testing.h"

#define TABLE_TEST(name) cmocka_unit_test_setup_teardown(name, open_cabinet, close_cabinet)

static struct machine *machine;
static struct cabinet *cabinet;
static struct context *context;
static struct game_core *core;

static inline void
pass(int32_t ticks)
{
	while (ticks-- > 0)
		machine_tick(machine, context->now_us + 1000000 / GAME_HZ, INT64_C(1750000000));
}

static inline void
hold(int32_t player, enum control_button button, bool down)
{
	cabinet_control(cabinet,
			&(struct control_event){ .kind = CONTROL_EVENT_BUTTON,
						 .button = { .control = control_of(player, button),
							     .down = down } });
}

static inline void
tap(int32_t player, enum control_button button)
{
	hold(player, button, true);
	pass(1);
	hold(player, button, false);
	pass(1);
}

static inline void
wait_for(enum screen_id screen)
{
	for (int32_t ticks = 0; context->screen != screen; ticks++) {
		assert_true(ticks < SECONDS(120));
		pass(1);
	}
}

static inline void
set(const char *key, const char *value)
{
	assert_true(config_override(context->config, context->store, key, value));
	pass(1);
}

/* `other` joins on the how-to card, unless it is SITTING_NOBODY. */
static inline void
begin(const char *game, int32_t starter, int32_t other)
{
	set("cabinet.games", game);
	tap(starter, CONTROL_START);
	if (other != SITTING_NOBODY)
		tap(other, CONTROL_START);
	wait_for(SCREEN_PLAY);
}

static inline int
open_cabinet(void **)
{
	machine = machine_open(&(struct machine_options){ .isolated = true });
	cabinet = machine_cabinet(machine);
	context = cabinet_context(cabinet);
	core = &context->sitting.match.state.core;
	return 0;
}

static inline int
close_cabinet(void **)
{
	machine_close(machine);
	return 0;
}
