#include "cabinet/service/qr_page.h"

#include <qrencode.h>

#include "base/words.h"
#include "cabinet/service/paint.h"

constexpr int32_t QR_MARGIN = 4;     /* modules of white, which a reader needs */
constexpr size_t QR_TEXT_SIZE = 858; /* what QR_MAX_SIDE holds */

static void
encode(struct service *service, page_printer *print)
{
	char text[QR_TEXT_SIZE] = "";
	FILE *out = fmemopen(text, sizeof(text) - 1, "w");

	if (out) {
		print(service, out);
		fclose(out);
	}

	QRcode *code = QRcode_encodeString8bit(text, 0, QR_ECLEVEL_L);

	service->qr.side = code && code->width <= QR_MAX_SIDE ? code->width : 0;
	for (int32_t i = 0; i < service->qr.side * service->qr.side; i++)
		service->qr.dark[i] = code->data[i] & 1;
	QRcode_free(code);
}

static void
run_qr(struct service *service)
{
	if (INPUT(service)->any_button || INPUT(service)->tapped)
		page_close(service);
}

static void
draw_qr(const struct service *service, const struct canvas *canvas, struct rect)
{
	const struct rect safe = service->context->safe;
	const int32_t side = service->qr.side;
	const int32_t size = int_min(safe.width, safe.height) / (side + 2 * QR_MARGIN);
	const struct rect code = ui_centred(safe, side * size, side * size);

	ui_backdrop(canvas, RAMP_BLUE, service->context->ticks);
	canvas_fill(canvas, rect_inset(code, -QR_MARGIN * size, -QR_MARGIN * size), 0xffffff);
	for (int32_t i = 0; i < side * side; i++) {
		if (service->qr.dark[i])
			canvas_fill(canvas,
				    RECT(code.x + i % side * size, code.y + i / side * size, size,
					 size),
				    0);
	}
}

static const struct page qr_page = {
	.name = "qr", .title = "", .run = run_qr, .draw = draw_qr, .bare = true
};

void
qr_row(struct service *service, const char *help, page_printer *print)
{
	if (!menu_link(service, WORDS("QR code"), help, &qr_page, 0))
		return;
	/* The text belongs to the page that has the row. */
	service->depth--;
	encode(service, print);
	service->depth++;
}
