#include "cli/broker.h"

#include <dlfcn.h>
#include <mosquitto.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/text.h"

constexpr int KEEP_ALIVE_SECONDS = 30;
constexpr int WAIT_MS = 250;
constexpr int32_t LONGEST_REST_WAITS = 30000 / WAIT_MS;

/* clang-format off */
#define FUNCTIONS(EACH) \
	EACH(lib_init) EACH(new) EACH(destroy) EACH(connect) EACH(loop) EACH(publish) \
	EACH(will_set) EACH(username_pw_set) EACH(tls_set) EACH(connect_callback_set) \
	EACH(strerror) EACH(connack_string)
/* clang-format on */
#define POINTER(name) typeof(mosquitto_##name) *(name);
#define FIND(name) &&(mosquitto.name = dlsym(library, "mosquitto_" #name))

static struct {
	FUNCTIONS(POINTER)
} mosquitto;

enum broker_state {
	BROKER_RESTING,
	BROKER_CONNECTING,
	BROKER_CONNECTED,
};

struct broker {
	struct mosquitto *client;
	struct mqtt_settings settings;
	enum broker_state state;
	int32_t rest, rest_left; /* in waits */
	char last_fault[128];
};

const char *
broker_load(void)
{
	void *library = dlopen("libmosquitto.so.1", RTLD_NOW);

	if (!(library FUNCTIONS(FIND)))
		return dlerror();
	mosquitto.lib_init();
	return nullptr;
}

/* A broker that stays away is logged once. */
static void
fail(struct broker *broker, const char *cause)
{
	if (strcmp(cause, broker->last_fault) != 0)
		fprintf(stderr, "flipcade: %s: %s\n", broker->settings.broker, cause);
	text_copy(broker->last_fault, sizeof(broker->last_fault), cause);
	broker->state = BROKER_RESTING;
	broker->rest_left = broker->rest;
	broker->rest =
		broker->rest < LONGEST_REST_WAITS / 2 ? broker->rest * 2 + 1 : LONGEST_REST_WAITS;
}

static void
take_answer(struct mosquitto *, void *context, int refusal)
{
	struct broker *broker = context;

	if (refusal) {
		fail(broker, mosquitto.connack_string(refusal));
		return;
	}
	fprintf(stderr, "flipcade: publishing to %s\n", broker->settings.broker);
	broker->state = BROKER_CONNECTED;
	broker->rest = 0;
	broker->last_fault[0] = '\0';
}

struct broker *
broker_open(const struct mqtt_settings *settings, const char *client, const char *will_topic,
	    const char *will)
{
	struct broker *broker = calloc(1, sizeof(*broker));

	if (!broker || !(broker->client = mosquitto.new(client, true, broker)))
		abort();
	broker->settings = *settings;
	mosquitto.connect_callback_set(broker->client, take_answer);
	mosquitto.will_set(broker->client, will_topic, (int)strlen(will), will, 0, true);
	if (settings->username[0])
		mosquitto.username_pw_set(broker->client, settings->username, settings->password);
	return broker;
}

void
broker_close(struct broker *broker)
{
	if (broker)
		mosquitto.destroy(broker->client);
	free(broker);
}

static void
begin_connecting(struct broker *broker)
{
	const struct mqtt_settings *settings = &broker->settings;
	const int port = settings->port ? settings->port : settings->tls ? 8883 : 1883;
	const char *authority =
		settings->ca_file[0] ? settings->ca_file : "/etc/ssl/certs/ca-certificates.crt";
	char cause[SETTINGS_PATH_SIZE + 64];

	/* Going on without it would send the password in the clear. */
	if (settings->tls && mosquitto.tls_set(broker->client, authority, nullptr, nullptr, nullptr,
					       nullptr) != MOSQ_ERR_SUCCESS) {
		snprintf(cause, sizeof(cause), "cannot read %s", authority);
		fail(broker, cause);
		return;
	}

	const int fault =
		mosquitto.connect(broker->client, settings->broker, port, KEEP_ALIVE_SECONDS);

	broker->state = BROKER_CONNECTING;
	if (fault)
		fail(broker, mosquitto.strerror(fault));
}

bool
broker_wait(struct broker *broker)
{
	const bool was_connected = broker->state == BROKER_CONNECTED;

	if (broker->state == BROKER_RESTING && broker->rest_left-- <= 0)
		begin_connecting(broker);
	if (broker->state == BROKER_RESTING) {
		usleep(WAIT_MS * 1000);
		return false;
	}

	const int fault = mosquitto.loop(broker->client, WAIT_MS, 1);

	if (fault && broker->state != BROKER_RESTING)
		fail(broker, mosquitto.strerror(fault));
	return !was_connected && broker->state == BROKER_CONNECTED;
}

void
broker_publish(struct broker *broker, const char *topic, const char *text)
{
	if (broker->state == BROKER_CONNECTED)
		mosquitto.publish(broker->client, nullptr, topic, (int)strlen(text), text, 0, true);
}
