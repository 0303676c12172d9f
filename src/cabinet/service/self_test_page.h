/* Plays each game's busiest scene, and shows what cabinet/self_test.h has measured. */
#pragma once

#include "cabinet/service/page.h"

extern const struct page self_test_page;

/* On each tick while the menu is closed: starts a test that `flipcade self-test` has asked for. */
void self_test_page_watch(struct service *service);
