/* Any line is refused with a cause, or gives an event that is in range. */
#include "tests/fuzz/fuzz.h"

#include <string.h>

#include "cabinet/ui/panel.h"
#include "cli/script_line.h"

int
LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
	static struct panel panel;
	char *text = strndup((const char *)data, size);
	struct script_line line;

	if (!script_line_parse(&line, text)) {
		REQUIRE(line.error[0]);
	} else if (line.action == SCRIPT_SHOT) {
		REQUIRE(strlen(line.path) < size);
	} else if (line.action == SCRIPT_EVENT || line.action == SCRIPT_TAP) {
		panel_take(&panel, &line.event, RECT(0, 0, CANVAS_MAX_SIDE, CANVAS_MAX_SIDE));
		panel_tick(&panel);
	}
	REQUIRE(line.ticks >= 0);
	free(text);
	return 0;
}
