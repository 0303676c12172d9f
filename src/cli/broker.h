/*
 * A connection to an MQTT broker that only publishes. Mosquitto's library is loaded here and not
 * linked, so that it and OpenSSL cost the cabinet's own start nothing.
 */
#pragma once

#include "config/sections/mqtt.h"

/* Returns nullptr, or why the library cannot be loaded. */
const char *broker_load(void);

struct broker;

/* The broker publishes `will` under `will_topic` if the connection ends for any reason. */
struct broker *broker_open(const struct mqtt_settings *settings, const char *client,
			   const char *will_topic, const char *will);
/* Takes nullptr. */
void broker_close(struct broker *broker);
/* Connects if need be, and keeps the connection for a moment. True if it has just connected. */
bool broker_wait(struct broker *broker);
/* The message is retained. While there is no connection, it is dropped. */
void broker_publish(struct broker *broker, const char *topic, const char *text);
