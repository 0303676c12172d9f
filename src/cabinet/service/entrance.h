/* The ways in that a player could reach: the gesture with its PIN, and the set-up offer. */
#pragma once

#include "cabinet/service/page.h"

/* On each tick while the menu is closed. */
void entrance_watch(struct service *service);
void entrance_draw(const struct service *service, const struct canvas *canvas);
/* The menu has opened: ends the offer and any gesture. */
void entrance_shut(struct service *service);
/* Notes a try at the PIN. Each wrong one doubles the wait for the next, over a restart too. */
void entrance_judge(struct service *service, bool right);
void entrance_count_down(struct service *service);
