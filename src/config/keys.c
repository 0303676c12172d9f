#include "config/keys.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "input/mapping.h"

#define DAY 86400
#define CHOICES(...)                                                                               \
	(const char *const[])                                                                      \
	{                                                                                          \
		__VA_ARGS__, NULL                                                                  \
	}
#define FIELD(field) .offset = offsetof(SECTION, field), .size = sizeof(((SECTION *)0)->field)
#define NUMBER(key, field, from, to, usual)                                                        \
	.name = (key), FIELD(field), .type = SETTING_NUMBER, .low = (from), .high = (to),          \
	.standard = (usual)
#define SWITCH(key, field, usual)                                                                  \
	.name = (key), FIELD(field), .type = SETTING_SWITCH, .standard = (usual)
#define CHOICE(field, ...)                                                                         \
	.name = #field, FIELD(field), .type = SETTING_CHOICE, .choices = CHOICES(__VA_ARGS__)
#define WORDS(field, usual)                                                                        \
	.name = #field, FIELD(field), .type = SETTING_WORDS, .standard_text = (usual)
#define TEXT(field) .name = #field, FIELD(field), .type = SETTING_TEXT
#define TIME(field, from, usual, by)                                                               \
	NUMBER(#field, field, from, DAY, usual), .step = (by), .unit = "s", .zero = "never"
#define PERCENT(field, from, to, usual, by)                                                        \
	NUMBER(#field, field, from, to, usual), .step = (by), .unit = "%"
#define PRICE                                                                                      \
	NUMBER("price", price, 0, 99, 1),                                                          \
		.label = "Price in credits", .zero = "free",                                       \
		.help = "Credits for one player's turn in coin mode; 0 makes it free"

static bool
refuse(char *error, const char *cause)
{
	snprintf(error, SETTING_ERROR_SIZE, "%s", cause);
	return false;
}

static bool
check_pin(__attribute__((unused)) const char *name, const char *value, char *error)
{
	const size_t length = strlen(value);

	return length == 0 ||
	       (length >= 4 && length <= 8 && strspn(value, "0123456789") == length) ||
	       refuse(error, "takes 4 to 8 digits");
}

static bool
check_mode(__attribute__((unused)) const char *name, const char *value, char *error)
{
	const char *problem = display_mode_problem(value);

	return !problem || refuse(error, problem);
}

static bool
check_aspect(__attribute__((unused)) const char *name, const char *value, char *error)
{
	return strcasecmp(value, "auto") == 0 || settings_aspect(value).width > 0 ||
	       refuse(error, "takes auto or a ratio such as 4:3");
}

static bool
check_relay(__attribute__((unused)) const char *name, const char *value, char *error)
{
	const char *colon = strchr(value, ':');
	char *end = NULL;
	const long port = colon ? strtol(colon + 1, &end, 10) : 1;

	return (!strpbrk(value, " \t/") && colon != value && port >= 1 && port <= 65535 &&
		(!end || *end == '\0')) ||
	       refuse(error, "takes HOST or HOST:PORT, such as 192.168.1.20:7460");
}

static bool
check_binding(const char *name, const char *value, char *error)
{
	return value[0] == '\0' || input_text_check(name, value, error, SETTING_ERROR_SIZE);
}

/* clang-format off */
#define SECTION struct cabinet_settings
static const struct setting cabinet[] = {
	{ TEXT(name), .standard_text = "Flipcade", .label = "Name",
	  .help = "The name on the selector and the title screen" },
	{ WORDS(games, NULL),
	  .help = "The games and programs on offer, in order, with commas between; empty offers all" },
	{ TEXT(message), .label = "Message",
	  .help = "Your own line, shown in attract mode" },
	{ TIME(attract_after, 0, 30, 5), .label = "Attract after",
	  .help = "Idle seconds before attract mode starts; 0 is never" },
	{ TIME(idle_exit, 0, 60, 10), .label = "End idle game",
	  .help = "Seconds with no input before a game ends; 0 is never" },
	{ TIME(display_off_after, 0, 0, 300), .label = "Display off",
	  .help = "Idle seconds before the display goes off, until a control is touched; 0 is never" },
	{ SWITCH("continues", continues, true), .label = "Continues",
	  .help = "Whether a player who is out may continue" },
	{ CHOICE(initials, "filtered", "unfiltered", "off"), .label = "Initials",
	  .help = "Whether high scores take initials, and whether rude ones are refused" },
	{ NUMBER("initials_time", initials_time, 5, 300, 30), .step = 5, .unit = "s",
	  .label = "Initials time", .help = "Seconds to enter initials" },
	{ WORDS(service_pin, NULL), .check = check_pin, .secret = true, .label = "Service PIN",
	  .help = "4 to 8 digits. Once set, a gesture and this PIN open the service menu" },
	{ SWITCH("offer_setup", offer_setup, false),
	  .help = "Offer the first-start set-up to anyone, for a minute after every start" },
};
#undef SECTION

#define SECTION struct coin_settings
#define SLOT(n) \
	{ NUMBER("coin" #n "_value", values[(n) - 1], 0, 10000, 1), .label = "Coin " #n " units", \
	  .help = "Units for each pulse on slot " #n }
#define INVERT(n) \
	{ SWITCH("coin" #n "_invert", inverted[(n) - 1], false), .label = "Invert coin " #n, \
	  .help = "Slot " #n " is wired normally closed" }
static const struct setting coins[] = {
	{ CHOICE(mode, "free", "coin"), .label = "Mode",
	  .help = "Free play, or credits bought with coins" },
	{ NUMBER("units_per_credit", units_per_credit, 1, 10000, 1), .label = "Units a credit",
	  .help = "The price of a credit, in units" },
	SLOT(1), SLOT(2), SLOT(3), SLOT(4),
	{ NUMBER("bonus_units", bonus_units, 0, 100000, 0), .zero = "off", .label = "Bonus at units",
	  .help = "Each time this many units go in with no play between, a bonus is given; 0 is no bonus" },
	{ NUMBER("bonus_credits", bonus_credits, 1, 99, 1), .label = "Bonus credits",
	  .help = "The credits in that bonus" },
	{ NUMBER("credit_limit", credit_limit, 1, 999, 99), .label = "Credit limit",
	  .help = "The most credits shown. Coins beyond it are kept, and show as credits are spent" },
	{ TEXT(price_text), .label = "Price text",
	  .help = "The price in your own words, such as 50p a play" },
	INVERT(1), INVERT(2), INVERT(3), INVERT(4),
};
#undef SECTION

#define SECTION struct display_settings
static const struct setting display[] = {
	{ CHOICE(rotate, "auto", "0", "90", "180", "270"), .standard = SETTINGS_ROTATE_AUTO,
	  .values = (const int32_t[]){ SETTINGS_ROTATE_AUTO, 0, 90, 180, 270 }, .label = "Rotate",
	  .help = "Degrees clockwise; auto follows the panel's own hint" },
	{ PERCENT(overscan, 0, 10, 0, 1), .label = "Overscan",
	  .help = "Keeps text this many percent in from each edge, for a TV that crops the picture" },
	{ SWITCH("scanlines", scanlines, false), .label = "Scanlines",
	  .help = "Dark lines between the rows of pixels" },
	{ WORDS(connector, "auto"),
	  .help = "The output to use, such as HDMI-A-2; flipcade doctor lists them" },
	{ WORDS(mode, "auto"), .check = check_mode,
	  .help = "auto, a size such as 1280x720 or 1280x720@50, or an X11 modeline" },
	{ WORDS(aspect, "auto"), .check = check_aspect,
	  .help = "The screen's shape, such as 4:3, for a mode whose pixels are not square" },
	{ CHOICE(scaling, "auto", "plane", "mixed", "cpu"),
	  .help = "The first way to try of enlarging the picture" },
{ SWITCH("early_flip", early_flip, true), .help = "Cuts lag by finishing a large frame just ahead of the scan; turn off if it tears" },
};
#undef SECTION

#define SECTION struct audio_settings
static const struct setting audio[] = {
	{ WORDS(device, "auto"),
	  .help = "auto, or an ALSA device; flipcade doctor lists them" },
	{ PERCENT(volume, 0, 100, 70, 5), .label = "Volume",
	  .help = "The volume" },
	{ PERCENT(attract_volume, 0, 100, 40, 5), .label = "Attract volume",
	  .help = "The volume in attract mode, as a percentage of the one above" },
};
#undef SECTION

#define SECTION struct control_settings
static const struct setting controls[] = {
	{ CHOICE(layout, "auto", "mame", "wasd"), .label = "Key layout",
	  .help = "The keyboard layout; auto is mame on a cabinet and wasd in the desktop window" },
	{ SWITCH("coin_keys", coin_keys, false), .label = "Keys 5-8 coins",
	  .help = "Keys 5 to 8, and a Picade's coin button, are coins. An I-PAC lets players type 5" },
	{ PERCENT(dead_zone, 0, 60, 20, 5), .label = "Dead zone",
	  .help = "How far an analogue stick moves before it counts, in percent" },
	{ PERCENT(spinner_sensitivity, 1, 1000, 100, 10), .label = "Spinner speed",
	  .help = "How far a spinner moves things, in percent" },
	{ SWITCH("spinner_invert", spinner_invert, false), .label = "Invert spinner",
	  .help = "Reverses spinners" },
	{ PERCENT(trackball_sensitivity, 1, 1000, 100, 10), .label = "Trackball speed",
	  .help = "How far a trackball or mouse moves things, in percent" },
	{ SWITCH("trackball_invert_x", trackball_invert_x, false), .label = "Invert ball X",
	  .help = "Swaps a trackball's left and right" },
	{ SWITCH("trackball_invert_y", trackball_invert_y, false), .label = "Invert ball Y",
	  .help = "Swaps a trackball's up and down" },
};
const struct setting key_for_bindings = { FIELD(texts[0]), .type = SETTING_WORDS, .check = check_binding };
#undef SECTION

#define SECTION struct link_settings
static const struct setting linked[] = {
	{ TEXT(key), .secret = true,
	  .help = "A long phrase that the linked cabinets share. With none, no socket is opened" },
	{ WORDS(relay, NULL), .check = check_relay,
	  .help = "The relay, as HOST:PORT. With none, cabinets find each other on the LAN" },
	{ NUMBER("port", port, 1, 65535, 7460),
	  .help = "The UDP port of this cabinet's own relay" },
};
#undef SECTION

/* After the game's own options. The last is left out for a game that has no levels. */
#define SECTION struct game_settings
static const struct setting game[] = {
	{ PRICE },
	{ TEXT(levels), .help = "A folder of your own levels, played after the built-in ones" },
};
#undef SECTION

#define SECTION struct program_settings
static const struct setting program[] = {
	{ TEXT(title), .help = "Its name in the selector; by default the section's name" },
	{ .name = "command", FIELD(command), .type = SETTING_COMMAND,
	  .help = "The program and its arguments, run without a shell. Quote a word that has spaces. With a folder, {file}, {name} and {folder} are filled in" },
	{ TEXT(picture), .help = "A PNG file for the selector" },
	{ PRICE },
	{ TEXT(directory), .help = "The working folder" },
	{ TEXT(folder), .help = "A folder of ROMs: each file becomes an entry in the selector" },
	{ TEXT(pattern), .standard_text = "*", .help = "Which files in that folder, such as *.zip, with commas between several" },
	{ TEXT(pictures), .help = "A folder of PNG files, named like the ROMs; by default the ROMs' own" },
	{ TEXT(titles),
	  .help = "A list of titles, as mame -listfull prints. Files that are not in it are left out" },
	{ CHOICE(input, "keyboard", "pads", "raw"),
	  .help = "What it gets: a keyboard with MAME's keys, virtual pads, or the real devices" },
	{ CHOICE(coins, "launch", "forward"),
	  .help = "Whether credits pay for the launch, or each sends the program a coin key" },
	{ TIME(idle_exit, 0, 180, 30), .label = "End when idle",
	  .help = "Seconds with no input before it is ended; 0 is never" },
	{ TIME(time_per_credit, 0, 0, 30), .label = "Time a credit",
	  .help = "Seconds that each payment buys; 0 is no limit" },
};
#undef SECTION

#define LIST(name, field, list, help) \
	{ name, help, offsetof(struct settings, field), list, COUNT_OF(list) }
const struct key_list key_lists[] = {
	LIST("cabinet", cabinet, cabinet, "What is on offer, and what happens when nobody plays"),
	LIST("coins", coins, coins, "Coins give units, and units buy credits"),
	LIST("display", display, display, "The screen"),
	LIST("audio", audio, audio, "The speaker"),
	LIST("controls", controls, controls, "Sticks, buttons, spinners and touch"),
	LIST("link", link, linked, "Linked play, which is off unless a key is set"),
	LIST("game", games, game, "A built-in game's options"),
	LIST("program", programs, program, "Someone else's game or emulator, one section for each"),
};
/* clang-format on */
