/*
 * Everything on screen that is for the operator: the service menu with its PIN, the mapping
 * wizard, and the first-start set-up with its offer. It watches the controls for the ways in, and
 * while it is open it has the whole canvas and every control.
 */
#pragma once

#include "audio/frame.h"
#include "cabinet/cabinet.h"

struct config;
struct credits;
struct settings;
struct store;

/* All of these stay in place, and are read as they change. */
struct service_links {
	struct store *store;
	struct credits *credits;
	const struct settings *settings;
	const struct config *const *config; /* where the config in use is kept */
	const struct cabinet_health *health;
	bool may_offer_setup; /* false in the desktop window, unless the config asks */
};

enum service_screen {
	SERVICE_CLOSED,
	SERVICE_MENU,
	SERVICE_SETUP,
};

/* What one tick wants of the cabinet. */
struct service_wishes {
	const struct sound *effect, *tune; /* each may be NULL; while open, no other tune plays */
	int8_t pan;
	enum cabinet_request request;
};

struct service;

struct service *service_create(const struct service_links *links);
void service_destroy(struct service *service);

/* Every event must come here, open or not, coins too. */
void service_control(struct service *service, const struct control_event *event);
/* The same as for cabinet_resize(), with the picture's rotation in degrees. */
void service_resize(struct service *service, int32_t width, int32_t height, int32_t rotation);
/*
 * Call it on every tick. The `service` control opens the menu at any time; the gesture and the
 * set-up offer work only while `idle`, which is at the selector and in attract mode.
 */
struct service_wishes service_tick(struct service *service, bool idle);
/* Call it last, on every frame. While closed it draws only the offer, along the top. */
void service_draw(const struct service *service, const struct canvas *canvas);

enum service_screen service_screen(const struct service *service);
/* The name of the page on show, or "", for a script's status line. */
const char *service_page(const struct service *service);
/* For input_mode.raw: true while the wizard or the switch test wants to know each switch. */
bool service_wants_sources(const struct service *service);
