/*
 * What the last scan of each folder found, so that a known library shows at once. It is library.db
 * in the data folder and holds nothing of the operator's: whenever it fails, it is deleted.
 */
#pragma once

#include "library/listing.h"

/* Both take a nullptr data folder, and do nothing. Returns nullptr if the source is not known. */
struct listing *index_load(const char *data_folder, const struct source *source);
void index_save(const char *data_folder, const struct listing *listing);
