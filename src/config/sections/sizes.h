/* The room that a text setting has, in bytes, with its closing zero. */
#pragma once

#include <stdint.h>

#define SETTINGS_NAME_SIZE 32
#define SETTINGS_LINE_SIZE 128
#define SETTINGS_PATH_SIZE 256
#define SETTINGS_TEXT_SIZE 1024
