# `make window` builds build/flipcade-window, the only program that uses SDL.

WINDOW_CFLAGS = $(patsubst -I%,-isystem %,$(shell $(PKG_CONFIG) --cflags sdl2))

.PHONY: window test-window
window: $(BUILD)/flipcade-window

$(call objects,$(WINDOW_SOURCES)): FILE_CFLAGS += $(WINDOW_CFLAGS)

$(BUILD)/flipcade-window: $(call objects,$(WINDOW_SOURCES)) $(ARCHIVE)
	@echo "  LINK $@"
	@$(LINK) -o $@ $^ $(LIBRARY_LIBS) $(shell $(PKG_CONFIG) --libs sdl2)

test-window: $(BUILD)/flipcade-window $(BUILD)/flipcade
	@FLIPCADE=$(abspath $(BUILD)/flipcade) $(PYTHON) -B -m pytest -q -p no:cacheprovider tests/window
