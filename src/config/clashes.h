/* Values that are good by themselves, but not beside another key's, or not without one. */
#pragma once

struct settings;

/* Why `key` cannot have this value among these settings, or nullptr. */
const char *clash_of(const struct settings *settings, const char *key, const char *value);
/* Names a key that others need before they do what was meant, or returns nullptr. */
const char *clash_missing_key(const struct settings *settings);
