/* Shows a short text as a QR code. */
#pragma once

#include "cabinet/service/page.h"

/* A row that leads to the code of what `print` writes at the moment that the row is chosen. */
void qr_row(struct service *service, const char *help, page_printer *print);
