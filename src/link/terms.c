#include "link/terms.h"

#include <stdio.h>
#include <string.h>

#include "base/text.h"
#include "base/words.h"

#define VALUE_SIZE 32
/*
 * Raise it when the state that all games share is laid out anew, since no two hashes would then
 * agree. It travels as the thousands of the rules version, so that any release names a difference.
 */
#define STATE_LAYOUT 1
#define LAYOUT_STEP 1000

struct link_terms
terms_of(const struct game *game, const struct game_setup *setup)
{
	struct link_terms terms = { .rules_version =
					    STATE_LAYOUT * LAYOUT_STEP + game->rules_version,
				    .seats = (uint32_t)game->max_players,
				    .levels_hash = setup->levels_hash };

	text_copy(terms.game, sizeof(terms.game), game->name);
	memcpy(terms.options, setup->options, sizeof(terms.options));
	return terms;
}

static const char *
spell(char text[VALUE_SIZE], const struct game_option *option, int32_t value)
{
	if (option->choices && value >= option->low && value <= option->high)
		return words(option->choices[value]);
	snprintf(text, VALUE_SIZE, "%d", value);
	return text;
}

const char *
terms_explain(char *text, size_t size, const struct game *game, const struct link_terms *ours,
	      const struct link_join *theirs)
{
	const char *other = theirs->party.cabinet;
	char here[VALUE_SIZE], there[VALUE_SIZE];

	if (theirs->terms.rules_version / LAYOUT_STEP != STATE_LAYOUT) {
		snprintf(text, size, words("The software version here differs from that on %s"),
			 other);
		return text;
	}
	if (ours->rules_version != theirs->terms.rules_version) {
		snprintf(text, size, words("The rules version is %u here and %u on %s"),
			 ours->rules_version % LAYOUT_STEP,
			 theirs->terms.rules_version % LAYOUT_STEP, other);
		return text;
	}
	for (int32_t i = 0; i < GAME_MAX_OPTIONS && game->options[i].name; i++) {
		const struct game_option *option = &game->options[i];

		if (ours->options[i] != theirs->terms.options[i]) {
			snprintf(text, size, words("The %s setting is %s here and %s on %s"),
				 words(option->name), spell(here, option, ours->options[i]),
				 spell(there, option, theirs->terms.options[i]), other);
			return text;
		}
	}
	snprintf(text, size,
		 ours->levels_hash != theirs->terms.levels_hash
			 ? words("The levels here differ from those on %s")
			 : words("The rules here differ from those on %s"),
		 other);
	return text;
}
