#include "input/input.h"

#include <errno.h>
#include <stdio.h>

#include "input/node.h"
#include "input/panel.h"

struct survey {
	struct input_panel *panel;
	struct input_report *reports;
	struct input_node nodes[INPUT_DEVICES_MAX];
	struct input_device *devices[INPUT_DEVICES_MAX];
	int32_t count;
};

static void
discard(void *data, const struct control_event *event)
{
	(void)data;
	(void)event;
}

static void
survey_node(void *data, struct udev_device *device)
{
	struct survey *survey = data;
	struct input_report *report = &survey->reports[survey->count];
	struct input_node *node = &survey->nodes[survey->count];
	struct input_profile profile;
	int32_t index = survey->count;

	if (index == INPUT_DEVICES_MAX)
		return;
	survey->count++;
	*report = (struct input_report){ .kind = "cannot be opened", .seat = -1 };
	report->error = input_node_open(node, device);
	report->device = node->name;
	snprintf(report->node, sizeof(report->node), "%s", node->path);
	if (report->error)
		return;
	profile = input_profile_of(node->evdev);
	survey->devices[index] = input_panel_add(survey->panel, &node->name, node->evdev, 0);
	report->kind = survey->devices[index] || !input_kind_is_used(profile.kind)
			       ? input_kind_name(profile.kind)
			       : "ignored by the config";
	report->usb_pointer =
		libevdev_get_id_bustype(node->evdev) == BUS_USB &&
		(profile.kind == INPUT_KIND_SPINNER || profile.kind == INPUT_KIND_TRACKBALL);
}

int32_t
input_survey(const struct input_options *options, struct input_report reports[INPUT_DEVICES_MAX])
{
	struct survey survey = { input_panel_create(options, discard, nullptr),
				 .reports = reports };
	struct udev *udev = udev_new();
	int status = udev && survey.panel ? input_nodes_visit(udev, survey_node, &survey) : -ENOMEM;

	for (int32_t i = 0; i < survey.count; i++) {
		if (survey.devices[i])
			input_panel_report(survey.panel, survey.devices[i], &reports[i]);
		input_node_close(&survey.nodes[i]);
	}
	input_panel_destroy(survey.panel);
	udev_unref(udev);
	return status < 0 ? status : survey.count;
}
