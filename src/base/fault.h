/*
 * What has gone wrong is put into English once, for logs and commands, and travels as plain text
 * between threads and processes. The screen translates it by finding the format that made it.
 * Nothing in the text is ever used as a format, so it may come from a core.
 */
#pragma once

#include <stddef.h>

#define FAULT_WORDS_SIZE 1024

/* Marks a cause, or its format. Those passed to the calls listed in mk/words.mk need no mark. */
#define FAULT(english) english

/*
 * Writes the fault in the thread's language, and returns `text`. The values in it stay as they
 * are, unless they are faults too; so does a place before it, as in "FILE:LINE: KEY: ".
 */
const char *fault_words(const char *english, char text[static FAULT_WORDS_SIZE]);
