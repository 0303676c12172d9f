#include "config/sections/keys.h"

/* clang-format off */
#define SECTION struct program_settings
static const struct setting keys[] = {
	{ TEXT(title), .help = "Its name in the selector; by default the section's name" },
	{ .name = "command", FIELD(command), .type = SETTING_COMMAND,
	  .help = "The program and its arguments, run without a shell. Quote a word that has spaces. {rotate} and {mame_rotate} are filled in, and with a folder so are {file}, {name} and {folder}" },
	{ TEXT(core), .help = "A libretro core, by short name such as nestopia or by path, in place of a command" },
	{ TEXT(picture), .help = "A PNG or JPEG file for the selector" },
	{ PRICE },
	{ TEXT(directory), .help = "The working folder" },
	{ TEXT(folder), .help = "A folder of ROMs: each file becomes an entry in the selector" },
	{ TEXT(pattern), .standard_text = "*", .help = "Which files in that folder, as in *.nes, *.zip or as in .nes .zip" },
	{ TEXT(pictures), .help = "A folder of pictures, named like the ROMs; by default the ROMs' own" },
	{ TEXT(titles),
	  .help = "A gamelist.xml, a romlist, or what mame -listfull prints. Files that are not in it are left out" },
	{ CHOICE(input, "keyboard", "pads", "raw"),
	  .help = "What it gets: a keyboard with MAME's keys, virtual pads, or the real devices" },
	{ TEXT(keys), .help = "Changes to the keys that it is sent, as in p1.start=KEY_ENTER, quit=KEY_F10" },
	{ CHOICE(coins, "auto", "launch", "forward"),
	  .help = "Whether credits pay for the launch, or each sends the program a coin key; auto is forward for an arcade core alone" },
	{ TIME(idle_exit, 0, 180, 30), .label = "End when idle",
	  .help = "Seconds with no input before it is ended; 0 is never" },
	{ TIME(time_per_credit, 0, 0, 30), .label = "Time a credit", .guard = GUARD_PRICE,
	  .help = "Seconds that each payment buys; 0 is no limit. Unless it is set, a console core sells 300" },
	{ CHOICE(cocktail, "auto", "together", "turns", "own"),
	  .help = "On a cocktail table, whether the sides play together, the cabinet turns a core's picture between turns, or the game turns its own" },
	{ SWITCH("one_switch", one_switch, false),
	  .help = "Button A alone plays it, so a player with one switch gets it as it is" },
	{ TEXT(file), .help = "For a core with no folder, its one game" },
	{ TEXT(firmware), .help = "The folder where a core finds its BIOS files" },
	{ TEXT(options), .help = "A core's options, as in nestopia_palette=canonical, with commas between several" },
	{ CHOICE(controller, "pad", "analogue", "mouse", "pointer"),
	  .help = "What a core is told is plugged in, if it offers the choice" },
	{ NUMBER("run_ahead", run_ahead, 0, 6, 0),
	  .help = "Frames of a game's own lag that a core removes; each costs another frame's work" },
};
/* clang-format on */

const struct key_list program_keys = {
	.name = "program",
	.help = "Someone else's game or emulator, one section for each",
	.offset = offsetof(struct settings, programs),
	.settings = keys,
	.count = COUNT_OF(keys),
};
