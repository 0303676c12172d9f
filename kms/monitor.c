#include "kms/monitor.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

#include "kms/mode.h"
#include "kms/dri.h"
#include "kms/object.h"

/* A screen's rank is the sum of these. */
enum {
	RANK_LIT = 1 << 0,
	RANK_ON_HELD_CARD = 1 << 1,
	RANK_PER_KIND = 1 << 2,
	RANK_CONNECTED = 1 << 4,
	RANK_NATIVE_DRIVER = 1 << 5,
	RANK_HAS_MODE = 1 << 6,
	RANK_NAMED = 1 << 7,
};

struct searcher {
	struct monitor_search *search;
	struct mode_request request;
	int32_t best_rank;
	bool saw_named, saw_connector, was_denied;
};

static bool
is_automatic(const struct display_options *options)
{
	return options->connector[0] == '\0' || strcasecmp(options->connector, "auto") == 0;
}

bool
monitor_is_wanted(const char *name, const struct display_options *options)
{
	static const char kernel_hdmi[] = "HDMI-A-", x11_hdmi[] = "HDMI-";
	const char *wanted = options->connector;

	if (is_automatic(options) || strcasecmp(name, wanted) == 0)
		return true;
	return strncmp(name, kernel_hdmi, strlen(kernel_hdmi)) == 0 &&
	       strncasecmp(wanted, x11_hdmi, strlen(x11_hdmi)) == 0 &&
	       strcmp(name + strlen(kernel_hdmi), wanted + strlen(x11_hdmi)) == 0;
}

/* A tube behind a plain adapter reads as unplugged, so a name with a modeline forces it on. */
static bool
is_forced(const char *name, const struct display_options *options)
{
	struct mode_request request;

	mode_request_parse(&request, options->mode);
	return request.kind == MODE_REQUEST_TIMINGS && !is_automatic(options) &&
	       monitor_is_wanted(name, options);
}

/* A cable that someone plugged in outranks a fitted panel, which outranks a marquee on SPI. */
static int32_t
kind_of(uint32_t connector_type)
{
	switch (connector_type) {
	case DRM_MODE_CONNECTOR_Composite:
	case DRM_MODE_CONNECTOR_SVIDEO:
	case DRM_MODE_CONNECTOR_TV:
		return 0;
	case DRM_MODE_CONNECTOR_SPI:
		return 1;
	case DRM_MODE_CONNECTOR_DSI:
	case DRM_MODE_CONNECTOR_DPI:
	case DRM_MODE_CONNECTOR_LVDS:
	case DRM_MODE_CONNECTOR_eDP:
		return 2;
	default:
		return 3;
	}
}

static int32_t
hinted_rotation(const struct card *card, uint32_t connector_id)
{
	/* For "Normal", "Upside Down", "Left Side Up" and "Right Side Up". */
	static const int32_t clockwise[] = { 0, 180, 270, 90 };
	const uint64_t hint =
		object_read(card->fd, connector_id).values[PROPERTY_PANEL_ORIENTATION];

	return hint < sizeof(clockwise) / sizeof(clockwise[0]) ? clockwise[hint] : 0;
}

static drmModeConnector *
read_connector(const struct card *card, uint32_t id, bool probe)
{
	drmModeConnector *connector = probe ? nullptr : drmModeGetConnectorCurrent(card->fd, id);

	if (connector && (connector->count_modes || connector->connection == DRM_MODE_DISCONNECTED))
		return connector;
	drmModeFreeConnector(connector);
	return drmModeGetConnector(card->fd, id);
}

static void
list_connector(struct display_report *report, const struct card *card,
	       const drmModeConnector *connector, const struct monitor *monitor)
{
	if (!report || report->connector_count == DISPLAY_REPORT_MAX_CONNECTORS)
		return;

	struct display_report_connector *entry = &report->connectors[report->connector_count++];

	memcpy(entry->card, card->path, sizeof(entry->card));
	memcpy(entry->driver, card->driver, sizeof(entry->driver));
	memcpy(entry->name, monitor->name, sizeof(entry->name));
	entry->modes = connector->count_modes;
	entry->state = connector->connection == DRM_MODE_CONNECTED      ? "connected"
		       : connector->connection == DRM_MODE_DISCONNECTED ? "disconnected"
									: "unknown";
}

static int32_t
rank_monitor(const struct monitor_search *search, const struct card *card,
	     const drmModeConnector *connector, const struct monitor *monitor)
{
	return RANK_NAMED * monitor_is_wanted(monitor->name, search->options) +
	       RANK_HAS_MODE * (monitor->mode_count > 0) +
	       RANK_NATIVE_DRIVER * (strcmp(card->driver, "simpledrm") != 0) +
	       RANK_CONNECTED * (connector->connection == DRM_MODE_CONNECTED) +
	       RANK_PER_KIND * kind_of(connector->connector_type) +
	       RANK_ON_HELD_CARD * (card == search->held) + RANK_LIT * (connector->encoder_id != 0);
}

static void
release_card(const struct monitor_search *search, struct card *card)
{
	if (card != search->held)
		card_close(card);
}

static void
consider(struct searcher *searcher, struct card *card, const drmModeConnector *connector)
{
	struct monitor_search *search = searcher->search;
	const char *type = drmModeGetConnectorTypeName(connector->connector_type);
	struct monitor monitor = { .connector_id = connector->connector_id,
				   .connector_type = connector->connector_type };

	snprintf(monitor.name, sizeof(monitor.name), "%s-%u", type ? type : "Unknown",
		 connector->connector_type_id);
	list_connector(search->report, card, connector, &monitor);
	searcher->saw_connector = true;
	searcher->saw_named |= monitor_is_wanted(monitor.name, search->options);
	if (connector->connection == DRM_MODE_DISCONNECTED &&
	    !is_forced(monitor.name, search->options))
		return;

	monitor.mode_count = mode_rank(monitor.modes, MONITOR_MAX_MODES, connector->modes,
				       connector->count_modes, &searcher->request);
	const int32_t rank = rank_monitor(search, card, connector, &monitor);

	if (rank <= searcher->best_rank || monitor.mode_count + connector->count_modes == 0)
		return;
	monitor.rotation = search->options->rotation == DISPLAY_ROTATION_AUTO
				   ? hinted_rotation(card, monitor.connector_id)
				   : search->options->rotation;
	if (search->card != card)
		release_card(search, search->card);
	search->card = card;
	search->monitor = monitor;
	searcher->best_rank = rank;
}

static void
search_card(struct searcher *searcher, const char *path)
{
	struct monitor_search *search = searcher->search;
	const bool held = search->held && strcmp(search->held->path, path) == 0;
	struct card *card = held ? search->held : card_open(path);

	if (!card) {
		searcher->was_denied |= errno == EACCES || errno == EPERM;
		return;
	}

	drmModeRes *resources = drmModeGetResources(card->fd);

	search->held_is_present |= held && resources;
	for (int32_t i = 0; resources && i < resources->count_connectors; i++) {
		drmModeConnector *connector =
			read_connector(card, resources->connectors[i], search->probe);

		if (connector && connector->connector_type != DRM_MODE_CONNECTOR_WRITEBACK)
			consider(searcher, card, connector);
		drmModeFreeConnector(connector);
	}
	drmModeFreeResources(resources);
	if (search->card != card)
		release_card(search, card);
}

void
monitor_search(struct monitor_search *search)
{
	struct searcher searcher = { .search = search, .best_rank = -1 };
	struct dri_list cards;

	mode_request_parse(&searcher.request, search->options->mode);
	dri_list(&cards);
	for (int32_t i = 0; i < cards.count; i++)
		search_card(&searcher, cards.paths[i]);

	/* Wait for a named connector that exists. If no card has the name, use the best screen. */
	if (searcher.saw_named && searcher.best_rank < RANK_NAMED) {
		release_card(search, search->card);
		search->card = nullptr;
	}
	search->failure = searcher.was_denied      ? DISPLAY_NO_ACCESS
			  : searcher.saw_connector ? DISPLAY_NO_SCREEN
						   : DISPLAY_NO_CARD;
}

bool
monitor_is_working(const struct card *card, const struct monitor *monitor,
		   const struct display_options *options)
{
	drmModeConnector *connector = drmModeGetConnectorCurrent(card->fd, monitor->connector_id);
	const bool present = connector && (connector->connection != DRM_MODE_DISCONNECTED ||
					   is_forced(monitor->name, options));

	drmModeFreeConnector(connector);
	return present &&
	       object_read(card->fd, monitor->connector_id).values[PROPERTY_LINK_STATUS] ==
		       DRM_MODE_LINK_STATUS_GOOD;
}
