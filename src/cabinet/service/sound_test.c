#include "base/words.h"
#include "cabinet/service/page.h"

static int32_t
turned(int32_t value, int32_t steps, int32_t count)
{
	return (value + steps % count + count) % count;
}

static void
speaker_row(struct service *service, const char *label, int8_t pan)
{
	if (menu_action(service, label, WORDS("Plays a chime there"))) {
		page_sound(service, CABINET_SOUND_CREDIT);
		service->effect.pan = pan;
	}
}

/* Nothing, the cabinet's two tunes, then each game's. nullptr past the last too. */
static const struct sound *
tune_at(int32_t index, const char **owner)
{
	static const struct sound *const own[] = { nullptr, &cabinet_selector_tune,
						   &cabinet_scores_tune };

	*owner = index == 0 ? words("OFF") : words("CABINET");
	if (index < COUNT_OF(own))
		return own[index];
	index -= COUNT_OF(own);
	for (int32_t i = 0; i < registry_count(); i++) {
		const struct game *game = registry_game(i);

		*owner = words(game->title);
		if (index < game->tune_count)
			return &game->tunes[index];
		index -= game->tune_count;
	}
	return nullptr;
}

/* The visit's subject is the effect, and its step the tune. */
static void
run_sound_test(struct service *service)
{
	struct visit *visit = VISIT(service);
	const char *owner;
	int32_t tunes = 1;

	speaker_row(service, WORDS("Left speaker"), -100);
	speaker_row(service, WORDS("Both speakers"), 0);
	speaker_row(service, WORDS("Right speaker"), 100);

	const int32_t steps =
		menu_dial(service, WORDS("Effect"), WORDS("Plays each of the cabinet's effects"));

	visit->subject = turned(visit->subject, steps, CABINET_SOUND_COUNT);
	menu_value(service, "%d", visit->subject + 1);
	if (steps != 0)
		page_sound(service, (enum cabinet_sound)visit->subject);
	while (tune_at(tunes, &owner))
		tunes++;
	visit->step = turned(visit->step, menu_dial(service, WORDS("Music"), ""), tunes);
	service->context->output.audio.tune = tune_at(visit->step, &owner);
	menu_value(service, visit->step ? "%d" : words("OFF"), visit->step);
	menu_help(service, "%s",
		  visit->step ? owner : words("Plays every tune of the cabinet and its games"));
	setting_row(service, "audio.volume");
	sound_output_row(service);
}

const struct page sound_test_page = { .name = "sound",
				      .title = WORDS("Sound test"),
				      .run = run_sound_test };
