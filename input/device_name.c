#include "input/device_name.h"

#include <fnmatch.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/fault.h"
#include "input/source_name.h"

static bool
is_separator(char letter)
{
	return (unsigned char)letter <= ' ' || (unsigned char)letter > '~' ||
	       strchr(",;#\"'=[]\\", letter);
}

void
input_name_clean(char *clean, size_t size, const char *text)
{
	size_t length = 0;

	for (; *text && length + 1 < size; text++) {
		if (!is_separator(*text))
			clean[length++] = *text;
		else if (length > 0 && clean[length - 1] != ' ')
			clean[length++] = ' ';
	}
	if (length > 0 && clean[length - 1] == ' ')
		length--;
	clean[length] = '\0';
}

/* Cuts "LABEL=VALUE" off the end of the text, and returns the value. */
static char *
cut_field(char *text, const char *label)
{
	char *equals = strrchr(text, '=');
	char *end = equals;
	size_t length = strlen(label);

	while (end && end > text && end[-1] == ' ')
		end--;
	if (!end || (size_t)(end - text) < length || strncasecmp(end - length, label, length) != 0)
		return nullptr;
	*(end - length) = '\0';
	return equals + 1;
}

const char *
input_device_parse(struct control_device *pattern, char *text)
{
	char *unit = cut_field(text, "unit");
	char *port = cut_field(text, "port");

	if (!unit)
		unit = cut_field(text, "unit");
	*pattern = (struct control_device){};
	if (strchr(text, '='))
		return FAULT("only port= and unit= may follow a device's name");
	if (unit) {
		char *end;
		long number = strtol(unit, &end, 10);

		if (number < 1 || number > 99 || end[strspn(end, " \t")])
			return FAULT("unit= takes a number from 1 to 99");
		pattern->unit = (int32_t)number;
	}
	input_name_clean(pattern->name, sizeof(pattern->name), text);
	input_name_clean(pattern->port, sizeof(pattern->port), port ? port : "");
	if (port && !pattern->port[0])
		return FAULT("port= needs a port, as `flipcade doctor` lists it");
	if (!pattern->name[0] && !port)
		return FAULT("a device needs a name or a port, as `flipcade doctor` lists it");
	return nullptr;
}

void
input_device_format(const struct control_device *device, char text[INPUT_TEXT_MAX])
{
	int length = snprintf(text, INPUT_TEXT_MAX, "%s%s%s", device->name[0] ? device->name : "*",
			      device->port[0] ? " port=" : "", device->port);

	if (device->unit > 0)
		snprintf(text + length, INPUT_TEXT_MAX - length, " unit=%d", device->unit);
}

static bool
port_matches(const char *pattern, const char *port)
{
	for (const char *dash = strchr(port, '-'); dash; dash = strchr(dash + 1, '-')) {
		if (strcasecmp(pattern, dash + 1) == 0)
			return true;
	}
	return strcasecmp(pattern, port) == 0;
}

/* -1 if the pattern does not match the device; else higher the more exactly it names it. */
static int32_t
match_exactness(const struct control_device *pattern, const struct control_device *device)
{
	bool named = pattern->name[0], placed = pattern->port[0], numbered = pattern->unit > 0;

	if ((named && fnmatch(pattern->name, device->name, FNM_CASEFOLD) != 0) ||
	    (placed && !port_matches(pattern->port, device->port)) ||
	    (numbered && pattern->unit != device->unit))
		return -1;
	return 4 * placed + 2 * named + numbered;
}

const struct input_device_rule *
input_device_rule(const struct input_options *options, const struct control_device *device,
		  enum input_rule first, enum input_rule last)
{
	const struct input_device_rule *best = nullptr;
	int32_t best_match = -1;

	for (int32_t i = 0; i < options->rule_count; i++) {
		const struct input_device_rule *rule = &options->rules[i];
		int32_t match = match_exactness(&rule->device, device);

		if (rule->rule >= first && rule->rule <= last && match > best_match) {
			best = rule;
			best_match = match;
		}
	}
	return best;
}

static bool
same_source(struct control_source a, struct control_source b)
{
	return a.code == b.code &&
	       (a.kind == b.kind || (input_source_is_motion(a) && input_source_is_motion(b)));
}

const struct input_binding *
input_binding_find(const struct input_options *options, const struct control_device *device,
		   struct control_source source)
{
	const struct input_binding *best = nullptr;
	int32_t best_match = -1;

	for (int32_t i = 0; i < options->binding_count; i++) {
		const struct input_binding *binding = &options->bindings[i];
		int32_t match = same_source(binding->source, source)
					? match_exactness(&binding->device, device)
					: -1;

		if (match > best_match) {
			best = binding;
			best_match = match;
		}
	}
	return best;
}
