#include "games/kit/phrase.h"

#include <stdio.h>

#include "base/words.h"
#include "games/game.h"

#pragma GCC diagnostic ignored "-Wformat-nonliteral"

struct phrase_text
phrase_text(const struct game *game, const struct game_setup *setup, struct phrase phrase)
{
	static const struct phrase_wording shared[PHRASE_OWN] = { { .format = "" },
								  { .format = "%d" } };
	const struct phrase_wording *wording =
		&(phrase.number < PHRASE_OWN ? shared : game->phrases)[phrase.number];
	const int32_t *values = phrase.values;
	const char *format = wording->format;
	struct phrase_text text;

	if (wording->name) {
		snprintf(text.letters, sizeof(text.letters), "%s",
			 words(wording->name(setup, values[0])));
		return text;
	}
	if (phrase.number >= PHRASE_OWN)
		format = wording->plural ? words_plural(format, wording->plural, values[0])
					 : words(format);
	snprintf(text.letters, sizeof(text.letters), format, values[0], values[1], values[2]);
	return text;
}
