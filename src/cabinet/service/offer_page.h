/* The page on which the operator chooses which built-in games and programs are on offer. */
#pragma once

#include "cabinet/service/page.h"

extern const struct page offer_page;
