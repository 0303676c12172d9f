/* The first-start set-up: a page that opens each question in turn, as the one before closes. */
#include <stdio.h>
#include <string.h>

#include "base/words.h"
#include "cabinet/service/paint.h"
#include "cabinet/setup/binding.h"

static void
run_language(struct service *service)
{
	menu_intro(
		service,
		words("Push the stick left or right, or touch the arrows, to choose a language. Then go down to NEXT."));
	service->menu.exit = WORDS("NEXT");
	setting_row(service, "cabinet.language");
}

static void
run_rotation(struct service *service)
{
	menu_intro(
		service,
		words("Is the picture the right way up? Push the stick left or right, or touch the arrows, to turn it. Then go down to NEXT."));
	service->menu.exit = WORDS("NEXT");
	setting_row(service, "display.rotate");
	setting_row(service, "display.overscan");
}

static void
run_price(struct service *service)
{
	const bool has_slot =
		binding_value(service, "coin1")[0] || service->context->health.has_coin_control;

	menu_intro(service, has_slot ? words("Each coin pulse gives units, and units buy credits.")
				     : words("No coin slot is mapped, so leave the mode at FREE."));
	service->menu.exit = WORDS("NEXT");
	setting_row(service, "coins.mode");
	if (service->context->settings->coins.mode == COINS_FREE)
		return;
	setting_row(service, "coins.units_per_credit");
	setting_row(service, "coins.coin1_value");
	setting_row(service, "coins.price_text");
}

static void
run_volume(struct service *service)
{
	menu_intro(service, words("Set the music to the level that you want in play."));
	service->menu.exit = WORDS("NEXT");
	service->context->output.audio.tune = &cabinet_selector_tune;
	setting_row(service, "audio.volume");
	setting_row(service, "audio.attract_volume");
	sound_output_row(service);
}

static bool
has_button(const struct service *service)
{
	return binding_value(service, "service")[0] != '\0';
}

static bool
has_pin(const struct service *service)
{
	return service->context->settings->cabinet.service_pin[0] != '\0';
}

/* There is no NEXT without a way back in, short of saying so. */
static void
run_access(struct service *service)
{
	const bool has_way_in = has_button(service) || has_pin(service);

	menu_intro(service, words("How will you open the service menu? Set either, or both."));
	service->menu.exit = has_way_in ? WORDS("NEXT") : nullptr;
	setting_row(service, "cabinet.service_pin");
	menu_link(service, WORDS("Service button"), WORDS("A button that players cannot reach"),
		  &learn_page, CONTROL_SERVICE);
	menu_value(service, has_button(service) ? words("set") : words("none"));
	menu_tone(service, has_button(service) ? TONE_CHANGED : TONE_PLAIN);
	if (!has_way_in && menu_action(service, WORDS("Neither"),
				       WORDS("You will need a keyboard, and its F2 key")))
		page_close(service);
}

static void
run_done(struct service *service)
{
	service->menu.exit = WORDS("FINISH");
	service->menu.exit_lit = true;
	if (INPUT(service)->confirm)
		page_close(service);
}

static void
draw_gesture(const struct canvas *canvas, struct rect body, int32_t y)
{
	static const uint16_t pushes[] = { BUTTON_UP,   BUTTON_UP,    BUTTON_DOWN, BUTTON_DOWN,
					   BUTTON_LEFT, BUTTON_RIGHT, BUTTON_LEFT, BUTTON_RIGHT };

	paint_words(canvas, body, y, words("At the selector, push the stick"));
	for (int32_t i = 0; i < COUNT_OF(pushes); i++) {
		const struct rect key =
			RECT(ui_middle_x(body) + (i - COUNT_OF(pushes) / 2) * 21, y + 13, 19, 19);

		shape_plate(canvas, key, RAMP_STEEL, 0);
		ui_arrow(canvas, ui_middle_x(key), key.y + key.height / 2, pushes[i], RAMP_YELLOW);
	}
	paint_words(canvas, body, y + 38,
		    words("or hold a finger in the top left corner.\nThen give your PIN."));
}

static void
draw_done(const struct service *service, const struct canvas *canvas, struct rect body)
{
	const int32_t y = body.y + body.height / 2 - 68;

	ui_heading(canvas, ui_middle_x(body), y, 3, body.width, words("ALL SET"));
	text_draw(canvas, ui_middle_x(body), y + 36,
		  STYLE(.align = ALIGN_CENTRE, .ramp = RAMP_TEAL, .max_width = body.width),
		  words("TO OPEN THE SERVICE MENU"));
	if (has_button(service) || !has_pin(service))
		paint_words(canvas, body, y + 52,
			    has_button(service) ? words("Press the service button.")
						: words("Plug in a keyboard and press F2."));
	if (has_pin(service))
		draw_gesture(canvas, body, y + (has_button(service) ? 70 : 56));
}

static const struct page language_page = { .name = "language",
					   .title = WORDS("Language"),
					   .run = run_language };
static const struct page rotation_page = { .name = "rotation",
					   .title = WORDS("Picture"),
					   .run = run_rotation };
static const struct page price_page = { .name = "price",
					.title = WORDS("Price"),
					.run = run_price };
static const struct page volume_page = { .name = "volume",
					 .title = WORDS("Volume"),
					 .run = run_volume };
static const struct page access_page = { .name = "access",
					 .title = WORDS("Your way in"),
					 .run = run_access };
static const struct page done_page = {
	.name = "done", .title = WORDS("Ready to play"), .run = run_done, .draw = draw_done
};

static const struct page *const questions[] = { &language_page, &rotation_page, &seats_page,
						&learn_page,    &price_page,    &volume_page,
						&access_page,   &done_page };

void
setup_number_title(struct service *service, int32_t question)
{
	char *title = service->menu.title;

	if (question < COUNT_OF(questions))
		snprintf(title + strlen(title), sizeof(service->menu.title) - strlen(title),
			 "  %d/%d", question, COUNT_OF(questions) - 1);
}

/* The visit's subject notes whether there was a coin slot before the question about it. */
static void
run_setup(struct service *service)
{
	struct visit *visit = VISIT(service);
	const bool has_slot = binding_value(service, "coin1")[0] != '\0';

	if (visit->step == COUNT_OF(questions)) {
		if (service->context->settings->cabinet.offer_setup)
			page_set(service, "cabinet.offer_setup", "no");
		page_close(service);
		return;
	}

	const struct page *question = questions[visit->step++];

	if (question == &price_page && has_slot && !visit->subject)
		page_set(service, "coins.mode", "coin");
	visit->subject = has_slot;
	page_open(service, question, CONTROL_COIN1);
}

const struct page setup_page = { .name = "setup", .title = "", .run = run_setup };
