#include "cabinet/screens/banned_initials.h"

#include <string.h>

bool
initials_are_banned(const char *initials)
{
	static const char words[] =
		"ASS AZZ COC COK COQ COX CNT CUM DIC DIK DIX FAG FCK FKU FUC FUK FUQ FUX GAY JAP JEW JIZ KKK KUM KYS NAZ NGR NIG PIS POO SEX SHT TIT VAG WOP WTF XXX";
	static const char letters_for_digits[] = "OIZEASGTBG";
	char read[4] = "";

	if (strlen(initials) != 3)
		return false;
	for (size_t i = 0; i < 3; i++)
		read[i] = initials[i] >= '0' && initials[i] <= '9'
				  ? letters_for_digits[initials[i] - '0']
				  : initials[i];
	for (size_t at = 0; at < sizeof(words); at += 4) {
		if (memcmp(&words[at], read, 3) == 0)
			return true;
	}
	return false;
}
