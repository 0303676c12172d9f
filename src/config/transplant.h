/*
 * Carries the config files' settings from one cabinet to another, as one tidy file. What [system]
 * says of Wi-Fi and SSH neither leaves a cabinet nor comes in, since it is secret or gives root.
 * The cabinet's name goes along only if `with_name`.
 */
#pragma once

#include <stddef.h>

struct config;
struct transplant;

/* The values in force, last good ones included. */
struct transplant *transplant_of(const struct config *config);
/* Reads an open file. Returns nullptr with the first of its problems in `error`. */
struct transplant *transplant_read(int fd, char *error, size_t size);
void transplant_free(struct transplant *transplant);

/*
 * Writes a config file with the keys of `transplant` that travel, and those of the file at
 * `own_path` that do not. Either may be nullptr. Returns false with errno set.
 */
bool transplant_write(int fd, const struct transplant *transplant, const char *own_path,
		      bool with_name);
