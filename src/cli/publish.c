/* Publishes the cabinet's status over MQTT, as flipcade-publish.service. It subscribes to nothing.
 */
#include <signal.h>
#include <sodium.h>
#include <stdlib.h>
#include <string.h>

#include "base/amount.h"
#include "base/clock.h"
#include "base/maths.h"
#include "cli/broker.h"
#include "cli/export.h"
#include "cli/status_report.h"
#include "host/sensors.h"

constexpr size_t ID_BYTES = 6;
constexpr size_t TOPIC_SIZE = SETTINGS_LINE_SIZE + 64;

struct publisher {
	struct status_report report;
	struct mqtt_settings in_use;
	struct broker *broker;
	char id[2 * ID_BYTES + 1];
	char status_topic[TOPIC_SIZE], online_topic[TOPIC_SIZE];
	char discovered_as[2 * SETTINGS_LINE_SIZE]; /* the name and currency last described */
};

/* Home Assistant's entities. `money` ones take the cabinet's currency as their unit. */
static const struct entity {
	const char *kind, *key, *name, *more;
	bool money;
} entities[] = {
	{ "sensor", "takings", "Takings", "\"state_class\": \"total_increasing\"", true },
	{ "sensor", "takings_in_box", "In the box", "\"icon\": \"mdi:cash\"", true },
	{ "sensor", "takings_today", "Takings today", "\"icon\": \"mdi:cash\"", true },
	{ "sensor", "plays", "Plays", "\"state_class\": \"total_increasing\"", false },
	{ "sensor", "screen", "Screen", "\"icon\": \"mdi:gamepad-variant\"", false },
	{ "sensor", "notice", "Notice", "\"entity_category\": \"diagnostic\"", false },
	{ "sensor", "address", "Address", "\"entity_category\": \"diagnostic\"", false },
	{ "sensor", "celsius", "Temperature",
	  "\"device_class\": \"temperature\", \"unit_of_measurement\": \"\u00b0C\"", false },
	{ "binary_sensor", "problem", "Problem",
	  "\"device_class\": \"problem\", \"payload_on\": \"True\", \"payload_off\": \"False\"",
	  false },
	{ "binary_sensor", "online", "Online",
	  "\"device_class\": \"connectivity\", \"payload_on\": \"online\", \"payload_off\": \"offline\"",
	  false },
};

/* No setting holds it, so a cabinet that is cloned from another's settings gets its own. */
static void
make_id(struct publisher *publisher)
{
	char seed[64 + STORE_PATH_SIZE] = "";
	uint8_t hash[crypto_generichash_BYTES];

	sensors_read_line("/etc/machine-id", seed, 64);
	memcpy(strchr(seed, '\0'), publisher->report.folder, strlen(publisher->report.folder));
	crypto_generichash(hash, sizeof(hash), (const uint8_t *)seed, strlen(seed), nullptr, 0);
	sodium_bin2hex(publisher->id, sizeof(publisher->id), hash, ID_BYTES);
}

static void
describe(const struct publisher *publisher, const struct entity *entity, FILE *out)
{
	const struct settings *settings = &publisher->report.settings;
	const bool is_online = strcmp(entity->key, "online") == 0;
	struct amount unit;

	fprintf(out, "{\"name\": \"%s\", \"unique_id\": \"flipcade_%s_%s\", %s, \"state_topic\": ",
		entity->name, publisher->id, entity->key, entity->more);
	export_json_write(out, is_online ? publisher->online_topic : publisher->status_topic);
	if (!is_online)
		fprintf(out, ", \"value_template\": \"{{ value_json.%s | default(None) }}\"",
			entity->key);
	if (entity->money) {
		fputs(", \"unit_of_measurement\": ", out);
		export_json_write(out, amount_parse(&unit, settings->coins.unit_value) ? unit.sign
										       : "units");
	}
	fprintf(out,
		", \"device\": {\"identifiers\": [\"flipcade_%s\"], \"model\": \"Flipcade\", \"sw_version\": \"" FLIPCADE_VERSION
		"\", \"name\": ",
		publisher->id);
	export_json_write(out, settings->cabinet.name);
	fputs("}}", out);
}

/* Publishes the entity's description, or for nullptr the status. */
static void
publish_json(struct publisher *publisher, const char *topic, const struct entity *entity)
{
	char *text = nullptr;
	size_t size;
	FILE *out = open_memstream(&text, &size);

	if (!out)
		abort();
	if (entity)
		describe(publisher, entity, out);
	else
		status_report_print(&publisher->report, CLI_FORMAT_JSON, out);
	if (fclose(out) == 0)
		broker_publish(publisher->broker, topic, text);
	free(text);
}

static void
publish_all(struct publisher *publisher, bool newly_connected)
{
	const struct settings *settings = &publisher->report.settings;
	char identity[sizeof(publisher->discovered_as)], topic[TOPIC_SIZE];

	snprintf(identity, sizeof(identity), "%s\n%s", settings->cabinet.name,
		 settings->coins.unit_value);
	if (settings->mqtt.home_assistant &&
	    (newly_connected || strcmp(identity, publisher->discovered_as) != 0)) {
		for (const struct entity *entity = entities; entity < entities + COUNT_OF(entities);
		     entity++) {
			snprintf(topic, sizeof(topic), "homeassistant/%s/flipcade_%s/%s/config",
				 entity->kind, publisher->id, entity->key);
			publish_json(publisher, topic, entity);
		}
	}
	memcpy(publisher->discovered_as, identity, sizeof(identity));
	publish_json(publisher, publisher->status_topic, nullptr);
	broker_publish(publisher->broker, publisher->online_topic,
		       publisher->report.running ? "online" : "offline");
}

static void
follow_settings(struct publisher *publisher)
{
	const struct mqtt_settings *mqtt = &publisher->report.settings.mqtt;
	char client[32];

	/* NOLINTNEXTLINE(bugprone-suspicious-memory-comparison): the report is zeroed whole. */
	if (publisher->broker && memcmp(mqtt, &publisher->in_use, sizeof(*mqtt)) == 0)
		return;
	memcpy(&publisher->in_use, mqtt, sizeof(*mqtt));
	snprintf(client, sizeof(client), "flipcade-%s", publisher->id);
	snprintf(publisher->status_topic, TOPIC_SIZE, "%s/%s/status", mqtt->topic, publisher->id);
	snprintf(publisher->online_topic, TOPIC_SIZE, "%s/%s/online", mqtt->topic, publisher->id);
	broker_close(publisher->broker);
	publisher->broker = broker_open(mqtt, client, publisher->online_topic, "offline");
}

static enum cli_status
publish(const struct cli_arguments *arguments)
{
	static struct publisher publisher;
	const struct mqtt_settings *mqtt = &publisher.report.settings.mqtt;
	const char *missing = broker_load();

	if (missing)
		return cli_error(CLI_FAILED, "%s; install the package libmosquitto1", missing);
	signal(SIGPIPE, SIG_IGN);
	status_report_gather(&publisher.report, arguments);
	make_id(&publisher);
	while (mqtt->broker[0]) {
		const int64_t due_ns = clock_now_ns() + mqtt->interval * NS_PER_SECOND;
		bool newly_connected = false;

		follow_settings(&publisher);
		while (!newly_connected && clock_now_ns() < due_ns)
			newly_connected = broker_wait(publisher.broker);
		status_report_gather(&publisher.report, arguments);
		publish_all(&publisher, newly_connected);
	}
	broker_close(publisher.broker);
	return cli_error(CLI_OK, "there is no broker under [mqtt], so nothing is published");
}

const struct command publish_command = {
	.name = "publish",
	.summary = "Publish the cabinet's status to the MQTT broker in the config",
	.details = "The service runs this by itself whenever a broker is set.",
	.run = publish,
};
