#include "link/terms.h"

#include <stdio.h>
#include <string.h>

#include "base/text.h"

#define VALUE_SIZE 32

struct link_terms
terms_of(const struct game *game, const struct game_setup *setup)
{
	struct link_terms terms = { .rules_version = game->rules_version,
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
		return option->choices[value];
	snprintf(text, VALUE_SIZE, "%d", value);
	return text;
}

void
terms_explain(char *text, size_t size, const struct game *game, const struct link_terms *ours,
	      const struct link_join *theirs)
{
	const char *other = theirs->party.cabinet;
	char here[VALUE_SIZE], there[VALUE_SIZE];

	if (ours->rules_version != theirs->terms.rules_version) {
		snprintf(text, size, "The rules version is %u here and %u on %s",
			 ours->rules_version, theirs->terms.rules_version, other);
		return;
	}
	for (int32_t i = 0; i < GAME_MAX_OPTIONS && game->options[i].name; i++) {
		const struct game_option *option = &game->options[i];

		if (ours->options[i] != theirs->terms.options[i]) {
			snprintf(text, size, "The %s setting is %s here and %s on %s", option->name,
				 spell(here, option, ours->options[i]),
				 spell(there, option, theirs->terms.options[i]), other);
			return;
		}
	}
	snprintf(text, size, "The %s here differ from those on %s",
		 ours->levels_hash != theirs->terms.levels_hash ? "levels" : "rules", other);
}
