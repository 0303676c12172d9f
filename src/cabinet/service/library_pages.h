/* The service menu's pages for the library. */
#pragma once

#include "cabinet/service/page.h"

/* The home page's row, which says when something new is waiting. */
void library_row(struct service *service);
/* The audits page's row, once one of the library's games has been played. */
void library_audits_row(struct service *service);
