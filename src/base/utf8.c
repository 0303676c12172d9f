#include "base/utf8.h"

#include <iconv.h>
#include <stdio.h>
#include <string.h>

void
utf8_mend(char *text)
{
	char copy[UTF8_MEND_SIZE], *from = copy;

	snprintf(copy, sizeof(copy), "%s", text);

	iconv_t filter = iconv_open("UTF-8//IGNORE", "UTF-8");
	size_t left = strlen(copy), room = left;

	iconv(filter, &from, &left, &text, &room);
	iconv_close(filter);
	*text = '\0';
}
