/*
 * The cabinet with what it needs round it: settings, levels and the store. The real cabinet, the
 * desktop window and `flipcade script` each wrap one machine, and differ only in where controls
 * come from and where the picture and the sound go.
 */
#pragma once

#include <stdint.h>

#include "cores/process.h"
#include "launch/launcher.h"

struct cabinet;
struct settings;

struct machine_options {
	const char *config, *data; /* as given on the command line, or nullptr */
	bool isolated; /* with neither given, use default settings and a throwaway store */
	bool desktop;  /* the window: the wasd layout by default, and no first-start offer */
	enum launch_place launch_place;
	uint32_t seed;
};

struct machine;

/* Returns nullptr after printing why. */
struct machine *machine_open(const struct machine_options *options);
/* Ends any game, waits for the store and frees everything. */
void machine_close(struct machine *machine);

struct cabinet *machine_cabinet(struct machine *machine);
/* Good until the next machine_tick(). */
const struct settings *machine_settings(const struct machine *machine);

/* Rereads the config and the levels off the frame thread; a later tick applies them. */
void machine_reload(struct machine *machine);
bool machine_reloading(const struct machine *machine);
/*
 * Ticks the cabinet. `now_us` is on the clock of the control events. Returns true when the
 * settings have changed, by a reload or in the service menu.
 */
bool machine_tick(struct machine *machine, uint64_t now_us, int64_t unix_seconds);
/*
 * Before drawing: sleeps until a core has run the frames that it was just asked for, or until the
 * deadline. A core that usually takes over half a tick is not waited for, and is shown a tick
 * later.
 */
enum core_wait machine_await_picture(struct machine *machine, int64_t deadline_ns);
/*
 * After each frame: starts, runs and ends previews. Any sooner, their processes could get the
 * processor ahead of the kernel's half of the flip.
 */
void machine_tend_previews(struct machine *machine);
/* Unless programs run as on a desktop, one starts only once the host has let go of the hardware. */
void machine_set_lent(struct machine *machine, bool lent);
/*
 * For a virtual clock: waits for the disk, and for the real time in a lobby or linked match and
 * while a program starts or ends.
 */
void machine_drain(struct machine *machine);
