/*
 * Scores the default layouts against RetroArch's udev profiles: gamepads DATABASE FILE.cfg...
 * DATABASE is an operator's gamecontrollerdb.txt, or empty.
 *
 * Each vendor and product counts once, shared equally among its profiles. A hash of the ids puts
 * half of them aside: their failures are counted but not named, so that no rule is fitted to them.
 */
#include <stdio.h>
#include <stdlib.h>

#include "base/maths.h"
#include "tests/bench/gamepad_profile.h"

#define BUTTON(name) (1u << CONTROL_##name)
#define MENU (BUTTON(START) | BUTTON(BACK))
#define HEADLINE (MENU | BUTTON(A) | BUTTON(B))

enum half {
	STUDIED,
	HELD_OUT,
	HALVES
};

enum kind {
	KIND_SHARED_IDS,
	KIND_NO_DIAMOND,
	KIND_FIGHTING_STICK,
	KIND_KNOWN,
	KIND_GUESSED,
	KINDS
};

/* Sets of buttons, by their places on a pad. */
struct verdict {
	uint32_t misplaced, dead;
	bool known;
};

static const struct {
	const char *name;
	uint32_t in_place, alive;
} scores[] = {
	{ "Start and Select", MENU, 0 },
	{ "Start and Select, with no face or shoulder button dead", MENU, UINT32_MAX },
	{ "Start, Select, A and B", HEADLINE, 0 },
	{ "Start, Select, four face buttons and both shoulders", UINT32_MAX, 0 },
};

static struct tally {
	double models, in_both[COUNT_OF(scores)], in_either[COUNT_OF(scores)], failures[KINDS];
} tallies[HALVES];

static struct input_options options;

/* By every name that the profile has, which is more than the cabinet can know. */
static bool
is_fighting_stick(const struct profile *profile)
{
	return profile_is_called(profile, "arcade|(fight(ing)?|brawl)[ _]?stick|qanba|hit ?box") &&
	       !profile_is_called(profile, "(arcade|fight)[ _]?pad");
}

static struct verdict
judge(const struct profile *profile, int32_t reading)
{
	const struct profile_copy copy = profile_copy(profile, reading);
	const struct input_gamepad got =
		input_gamepad_of(copy.evdev, &(struct control_device){}, &options);
	struct verdict verdict = { .known = got.origin != INPUT_GAMEPAD_GUESSED };

	for (enum control_button button = CONTROL_A; button <= CONTROL_F; button++) {
		if (profile->buttons[button] < 0 ||
		    profile->buttons[button] >= PROFILE_MOST_BUTTONS)
			continue;

		const struct control_source key = { CONTROL_SOURCE_KEY,
						    copy.codes[profile->buttons[button]] };
		const enum control_button given = input_gamepad_button(&got, key);
		struct input_gamepad wanted = {};

		input_gamepad_add(&wanted, key, button);
		if (is_fighting_stick(profile))
			input_gamepad_run_along_rows(&wanted);
		if (given == wanted.uses[0].button)
			continue;
		verdict.misplaced |= 1u << button;
		if (given < CONTROL_A || given == CONTROL_BUTTONS || MENU >> given & 1)
			verdict.dead |= 1u << button;
	}
	libevdev_free(copy.evdev);
	return verdict;
}

static uint32_t
model_of(const struct profile *profile)
{
	return (uint32_t)profile->vendor << 16 | (uint32_t)profile->product;
}

static bool
disagree(const struct profile *one, const struct profile *other)
{
	for (enum control_button button = CONTROL_A; button < CONTROL_BUTTONS; button++) {
		if (HEADLINE >> button & 1 && one->buttons[button] != other->buttons[button])
			return true;
	}
	return false;
}

static enum kind
kind_of(const struct profile *profile, bool contradicted, bool known)
{
	if (contradicted)
		return KIND_SHARED_IDS;
	if (profile_is_called(profile,
			      "n64|[ _]64[ _]|gamecube|genesis|mega[ _]?drive|saturn|sega|"
			      "atari|wheel|flight|guitar|drum|dance"))
		return KIND_NO_DIAMOND;
	if (is_fighting_stick(profile))
		return KIND_FIGHTING_STICK;
	return known ? KIND_KNOWN : KIND_GUESSED;
}

static void
count(const struct profile *profile, const struct profile *all, int32_t total)
{
	const enum half half = model_of(profile) * 2654435761u >> 31;
	const struct verdict verdicts[PROFILE_READINGS] = { judge(profile, 0), judge(profile, 1) };
	struct tally *tally = &tallies[half];
	int32_t namesakes = 0;
	bool contradicted = false;

	for (const struct profile *other = all; other < all + total; other++) {
		namesakes += model_of(other) == model_of(profile);
		contradicted |= model_of(other) == model_of(profile) && disagree(profile, other);
	}

	const double share = 1.0 / namesakes;

	tally->models += share;
	for (int32_t i = 0; i < COUNT_OF(scores); i++) {
		int32_t passes = 0;

		for (int32_t reading = 0; reading < PROFILE_READINGS; reading++)
			passes += !(verdicts[reading].misplaced & scores[i].in_place) &&
				  !(verdicts[reading].dead & scores[i].alive);
		tally->in_both[i] += share * (passes == PROFILE_READINGS);
		tally->in_either[i] += share * (passes > 0);
	}
	if (!((verdicts[0].misplaced | verdicts[1].misplaced) & HEADLINE))
		return;
	tally->failures[kind_of(profile, contradicted, verdicts[0].known)] += share;
	if (half == STUDIED)
		printf("%s wrong: %04x:%04x %s %s\n",
		       (verdicts[0].misplaced | verdicts[1].misplaced) & MENU ? "menu" : "face",
		       profile->vendor, profile->product, verdicts[0].known ? "known  " : "guessed",
		       profile->path);
}

static void
print(const char *title, const struct tally *tally)
{
	static const char *const kinds[KINDS] = {
		"share their ids with a device of another layout",
		"have no diamond of buttons",
		"are fighting sticks",
		"have a known layout that the profile contradicts",
		"are other devices, guessed wrongly",
	};

	printf("\n%s: %.0f models. Right in both readings, and in either:\n", title, tally->models);
	for (int32_t i = 0; i < COUNT_OF(scores); i++)
		printf("%5.1f%% %5.1f%% %s\n", 100 * tally->in_both[i] / tally->models,
		       100 * tally->in_either[i] / tally->models, scores[i].name);
	printf("The models with Start, Select, A or B wrong in a reading:\n");
	for (enum kind kind = 0; kind < KINDS; kind++)
		printf("%5.1f %s\n", tally->failures[kind], kinds[kind]);
}

int
main(int argc, char **argv)
{
	struct profile *profiles = calloc((size_t)argc, sizeof(*profiles));
	int32_t total = 0;

	snprintf(options.gamepad_file, sizeof(options.gamepad_file), "%s", argc > 1 ? argv[1] : "");
	for (int i = 2; profiles && i < argc; i++)
		total += profile_read(&profiles[total], argv[i]);
	for (int32_t i = 0; i < total; i++)
		count(&profiles[i], profiles, total);
	free(profiles);
	if (total == 0) {
		fprintf(stderr, "gamepads: no profiles; set UDEV to their folder\n");
		return EXIT_FAILURE;
	}
	printf("\n%d of %d profiles have ids, a Start and a bottom button.\n", total, argc - 2);
	print("Studied", &tallies[STUDIED]);
	print("Held out", &tallies[HELD_OUT]);
	return EXIT_SUCCESS;
}
