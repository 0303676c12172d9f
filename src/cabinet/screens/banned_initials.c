#include "cabinet/screens/banned_initials.h"

#include <string.h>
#include <utf8proc.h>

#include "base/text.h"

#define LETTERS 3

/* Without its accent, and a digit as the letter that it looks like. */
static int32_t
plain_letter(int32_t letter)
{
	static const char letters_for_digits[] = "OIZEASGTBG";
	int32_t parts[4] = { letter };

	if (letter >= '0' && letter <= '9')
		return letters_for_digits[letter - '0'];
	utf8proc_decompose_char(letter, parts, 4, UTF8PROC_DECOMPOSE, nullptr);
	return parts[0];
}

static bool
starts_alike(const char *word, const char *initials)
{
	for (int32_t i = 0; i < LETTERS; i++) {
		if (plain_letter(text_next_letter(&word)) !=
		    plain_letter(text_next_letter(&initials)))
			return false;
	}
	return true;
}

bool
initials_are_banned(const char *initials)
{
	static const char banned[] =
		"ASS AZZ COC COK COQ COX CNT CUM DIC DIK DIX FAG FCK FKU FUC FUK FUQ FUX GAY JAP JEW JIZ KKK KUM KYS NAZ NGR NIG PIS POO SEX SHT TIT VAG WOP WTF XXX "
		"CUL FDP HDP HUJ NTM PUT ХУЙ ХУЕ ХУЯ ХЕР БЛЯ ЖИД ЖОП ПЗД ЕБИ ЕБУ ";

	if (text_letter_count(initials) != LETTERS)
		return false;
	for (const char *word = banned; *word; word = strchr(word, ' ') + 1) {
		if (starts_alike(word, initials))
			return true;
	}
	return false;
}
