/*
 * The text console behind the picture, when standard input is one. While the cabinet has it, it
 * draws no text or cursor and hears no keys. A crash gives it back too.
 */
#pragma once

/* The service also brings its console to the front, and goes back to tty1 afterwards. */
void console_take(bool service);
/*
 * Apart from console_take(), because a cabinet that is run by hand and cannot read the keyboard
 * would leave no way to quit.
 */
void console_mute_keys(void);
void console_give_back(void);
