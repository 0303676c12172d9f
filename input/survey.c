#include "input/input.h"

#include <errno.h>
#include <stdio.h>

#include "input/devnode.h"
#include "input/router.h"

struct survey {
	struct input_router *router;
	struct input_report *reports;
	struct input_devnode nodes[INPUT_DEVICES_MAX];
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
	struct input_devnode *node = &survey->nodes[survey->count];
	struct input_profile profile;
	int32_t index = survey->count;

	if (index == INPUT_DEVICES_MAX)
		return;
	survey->count++;
	*report = (struct input_report){ .kind = "cannot be opened", .seat = -1 };
	report->error = input_devnode_open(node, device);
	report->device = node->name;
	snprintf(report->node, sizeof(report->node), "%s", node->path);
	if (report->error)
		return;
	profile = input_profile_of(node->evdev);
	survey->devices[index] = input_router_add(survey->router, &node->name, node->evdev, 0);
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
	struct survey survey = { input_router_create(options, discard, nullptr),
				 .reports = reports };
	struct udev *udev = udev_new();
	int status =
		udev && survey.router ? input_devnodes_visit(udev, survey_node, &survey) : -ENOMEM;

	for (int32_t i = 0; i < survey.count; i++) {
		if (survey.devices[i])
			input_router_report(survey.router, survey.devices[i], &reports[i]);
		input_devnode_close(&survey.nodes[i]);
	}
	input_router_destroy(survey.router);
	udev_unref(udev);
	return status < 0 ? status : survey.count;
}
