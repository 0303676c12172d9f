/* Messages quote what people typed, which may be cut in mid-letter or be in another encoding. */
#pragma once

#define UTF8_MEND_SIZE 1024

/* Drops every byte that is not part of a UTF-8 letter, and whatever is past UTF8_MEND_SIZE. */
void utf8_mend(char *text);
