#include "cabinet/service/helper_page.h"

#include <stdio.h>
#include <time.h>

#include "base/text.h"
#include "base/words.h"

static const char *const failures[HELPER_RESULT_COUNT] = {
	[HELPER_REFUSED] = WORDS("The system does not accept that."),
	[HELPER_NO_STICK] = WORDS("The stick is gone. Plug it in and try again."),
	[HELPER_READ_ONLY] = WORDS(
		"The stick or the card cannot be written. Unlock it, or check it for errors on a computer."),
	[HELPER_FULL] = WORDS("There is not enough room. Make some and try again."),
	[HELPER_DAMAGED] = WORDS(
		"This backup is damaged, or has settings that this release does not know. Nothing was restored."),
	[HELPER_TOO_NEW] = WORDS("This backup is from a newer release. Update this cabinet first."),
	[HELPER_UNREACHABLE] = WORDS("The system's helper did not answer. Reboot and try again."),
	[HELPER_FAILED] = WORDS(
		"A file could not be copied, or the system refused. Check any stick for errors on a computer."),
};

static const char *const successes[HELPER_TASK_COUNT] = {
	[HELPER_EXPORT] = WORDS("The file is on the stick. You can pull it out now."),
	[HELPER_BACK_UP] = WORDS("The backup is on the stick. You can pull it out now."),
	[HELPER_SET_CLOCK] = WORDS("The clock is set."),
	[HELPER_SET_ZONE] = WORDS("The time zone is set."),
};

static void
show_wait(struct service *service)
{
	const struct helper_port *port = service->context->helper;

	service->context->idle_ticks = 0;
	service->menu.exit = nullptr;
	menu_title(service, "%s", words("One moment"));
	if (!port->busy)
		menu_intro(service, "%s", words("Flipcade is starting again."));
	else if (port->request.stick[0])
		menu_intro(service, "%s", words("Leave the stick in. Games can take a long time."));
	menu_fact(service, WORDS("Seconds"));
	menu_value(service, "%d", VISIT(service)->step++ / GAME_HZ);
}

static void
run_outcome(struct service *service)
{
	const struct helper_port *port = service->context->helper;
	const bool done = port->result == HELPER_DONE;

	service->menu.rows_low = true;
	if (port->busy || port->restored) {
		show_wait(service);
		return;
	}
	menu_title(service, "%s", done ? words("Done") : words("Not done"));
	menu_intro(service, "%s",
		   words(done ? successes[port->request.task] : failures[port->result]));
	service->menu.exit = nullptr;
	if (menu_action(service, done ? WORDS("OK") : WORDS("Close"), ""))
		page_close(service);
}

static const struct page outcome_page = { .name = "helper", .title = "", .run = run_outcome };

void
helper_page_begin(struct service *service, const struct helper_request *request)
{
	if (helper_port_ask(service->context->helper, request))
		page_open(service, &outcome_page, 0);
	else
		page_sound(service, CABINET_SOUND_DENIED);
}

const struct stick *
helper_page_stick_row(struct service *service)
{
	struct helper_port *port = service->context->helper;
	const int32_t count = port->survey.stick_count;
	int32_t *index = &VISIT(service)->step;

	port->wants_survey = true;
	if (port->busy) {
		menu_intro(service, "%s", words("Still working. Leave the stick in."));
		return nullptr;
	}
	if (count == 0) {
		menu_intro(service, "%s", words("Plug in a USB stick: FAT, exFAT, NTFS or ext4."));
		return nullptr;
	}
	if (count > 1)
		*index += menu_dial(service, WORDS("Stick"), words("Which stick to write to"));
	else
		menu_fact(service, WORDS("Stick"));
	*index = (*index % count + count) % count;
	menu_value(service, "%s", port->survey.sticks[*index].label);
	return &port->survey.sticks[*index];
}

struct helper_request
helper_page_request(const struct service *service, enum helper_task task, const struct stick *stick,
		    const char *name, const char *ending)
{
	const time_t now = (time_t)service->context->unix_seconds;
	struct helper_request request = { .task = task };
	char date[24] = "", short_name[64], text[HELPER_NAME_SIZE];
	struct tm local;

	if (localtime_r(&now, &local))
		strftime(date, sizeof(date), "%Y-%m-%d %H%M", &local);
	text_copy(short_name, sizeof(short_name), name);
	snprintf(text, sizeof(text), "%s%s%s%.32s", date, name[0] ? " " : "", short_name, ending);
	helper_make_name(request.name, text);
	text_copy(request.stick, sizeof(request.stick), stick->id);
	return request;
}

void
helper_page_export_rows(struct service *service, const char *name, const char *ending,
			page_printer *print)
{
	struct helper_port *port = service->context->helper;
	const struct stick *stick = helper_page_stick_row(service);

	if (!stick || !menu_action(service, WORDS("Save"), "") || port->busy)
		return;

	const struct helper_request request =
		helper_page_request(service, HELPER_EXPORT, stick, name, ending);
	FILE *out = fmemopen(port->export, sizeof(port->export), "w");

	if (!out)
		return;
	print(service, out);
	port->export_size = (size_t)ftell(out);
	if (fclose(out) == 0)
		helper_page_begin(service, &request);
	else
		page_sound(service, CABINET_SOUND_DENIED);
}
