/* The rules, levels and options on which a cabinet offers to play, and how two offers differ. */
#pragma once

#include "link/message.h"

struct link_terms terms_of(const struct game *game, const struct game_setup *setup);
/* A sentence that names the first difference. */
const char *terms_explain(char *text, size_t size, const struct game *game,
			  const struct link_terms *ours, const struct link_join *theirs);
