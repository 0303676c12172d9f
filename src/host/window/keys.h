/* SDL numbers keys as USB does; layouts and the config file use the kernel's codes. */
#pragma once

#include <SDL.h>

/* KEY_RESERVED for a key that has no code here. */
uint32_t window_key_code(SDL_Scancode scancode);
