/* For the pages that use the helper port. */
#pragma once

#include "cabinet/service/page.h"

/* Asks, and opens a page that shows the wait and then the outcome. */
void helper_page_begin(struct service *service, const struct helper_request *request);
/*
 * The stick to write to, or nullptr after asking for one in the page's intro. It adds a row that
 * names the stick and turns to any other, and keeps the choice in the visit's step.
 */
const struct stick *helper_page_stick_row(struct service *service);
/* A request for that stick, named "2027-03-05 1830 NAME" after the time and `name`, and `ending`.
 */
struct helper_request helper_page_request(const struct service *service, enum helper_task task,
					  const struct stick *stick, const char *name,
					  const char *ending);
/* Rows that choose a stick, and save what `print` writes to a file that is named in that way. */
void helper_page_export_rows(struct service *service, const char *name, const char *ending,
			     page_printer *print);

extern const struct page backup_page;
