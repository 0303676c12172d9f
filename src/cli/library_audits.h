/* The part of `flipcade audits` that has a line for each of the library's games. */
#pragma once

#include "store/store.h"

/* A table for each span, unless no such game has been played. */
void library_audits_print_table(const struct store *store);
/* The member "library", with a comma before it. */
void library_audits_print_json(const struct store *store, enum audit_span span);
