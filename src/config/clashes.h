/* Values that are good by themselves, but not beside another key's. */
#pragma once

struct settings;

/* Why `key` cannot have this value among these settings, or nullptr. */
const char *clash_of(const struct settings *settings, const char *key, const char *value);
