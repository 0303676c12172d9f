/*
 * The text console behind the picture, when standard input is one. While the cabinet has it, it
 * draws no text or cursor and hears no keys. A crash gives it back too.
 */
#pragma once

/* The service also brings its console to the front, and goes back to tty1 afterwards. */
void console_take(bool service);
/*
 * Call it only once the cabinet can read the keyboard itself. Otherwise one that is run by hand
 * would leave no way to quit.
 */
void console_mute_keys(void);
void console_give_back(void);
