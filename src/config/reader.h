/* Reads one config file into a layer, however it was saved, and says what is wrong with it. */
#pragma once

#include "config/layer.h"
#include "config/problems.h"

/* Reads layer->path. A missing file is a problem only if it is `required`. */
void reader_read(struct layer *layer, bool required, struct problems *problems);
