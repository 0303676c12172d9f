/* Saves what a wizard has learned, as ordinary [controls] settings. */
#pragma once

#include "cabinet/service/page.h"

/* `name` is a key such as "p1.up" or "p2.device". Any other key that held `value` gives it up. */
void binding_save(struct service *service, const char *name, const char *value);
void binding_save_switch(struct service *service, const char *name, const struct switch_edge *edge);
/* From the menu or the file; empty if there is none. */
const char *binding_value(const struct service *service, const char *name);
