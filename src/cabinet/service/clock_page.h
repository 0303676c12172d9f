/* The service menu's page for the date, the time and the time zone. */
#pragma once

#include "cabinet/service/page.h"

extern const struct page clock_page;
