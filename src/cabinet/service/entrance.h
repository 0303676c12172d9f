/* The ways into the service menu and the set-up, and which of them ask for the PIN. */
#pragma once

#include "cabinet/service/page.h"

/* The PIN page's subject: what the right PIN opens. */
enum entrance_goal {
	ENTRANCE_TO_MENU,
	ENTRANCE_TO_SETUP,
};

/* On each tick while the menu is closed. */
void entrance_watch(struct service *service);
/* The service control has been pressed: opens the menu, or first asks for the PIN. */
void entrance_open_by_switch(struct service *service);
void entrance_draw(const struct service *service, const struct canvas *canvas);
/* The menu has opened: ends the offer and any gesture. */
void entrance_shut(struct service *service);
/* Notes a try at the PIN. Each wrong one doubles the wait for the next, over a restart too. */
void entrance_judge(struct service *service, bool right);
void entrance_count_down(struct service *service);
