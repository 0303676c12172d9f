# `make` builds build/flipcade. The other targets live in mk/, one file a job.

VERSION := 2.0.0
BUILD ?= build
PKG_CONFIG ?= pkg-config
PYTHON ?= /usr/bin/python3
CFLAGS ?= -O2 -g

ifeq ($(MAKELEVEL)$(filter -j%,$(MAKEFLAGS)),0)
MAKEFLAGS += -j$(shell nproc)
endif
MAKEFLAGS += --no-builtin-rules --no-print-directory
.DELETE_ON_ERROR:
.SECONDARY:
.SECONDEXPANSION:

.DEFAULT_GOAL := all

include mk/flags.mk

WINDOW_SOURCES := src/window_main.c $(wildcard src/host/window/*.c)
SOURCES := $(sort $(filter-out src/main.c $(WINDOW_SOURCES),$(shell find games kms input src -name '*.c' 2>/dev/null)))
LEVEL_OBJECTS := $(patsubst games/%/levels,$(BUILD)/generated/%_levels.o,$(wildcard games/*/levels))
ARCHIVE := $(BUILD)/libflipcade.a

.PHONY: all window clean
all: $(BUILD)/flipcade

$(BUILD)/flipcade: $(call objects,src/main.c $(SOURCES)) $(LEVEL_OBJECTS)
	@echo "  LINK $@"
	@$(LINK) -o $@ $^ $(LIBRARY_LIBS)

# The only program that uses SDL.
window: $(BUILD)/flipcade-window

$(call objects,$(WINDOW_SOURCES)): FILE_CFLAGS += $(WINDOW_CFLAGS)

$(BUILD)/flipcade-window: $(call objects,$(WINDOW_SOURCES)) $(ARCHIVE)
	@echo "  LINK $@"
	@$(LINK) -o $@ $^ $(LIBRARY_LIBS) $(shell $(PKG_CONFIG) --libs sdl2)

$(ARCHIVE): $(call objects,$(SOURCES)) $(LEVEL_OBJECTS)
	@rm -f $@
	@$(AR) qcsT $@ $^

$(BUILD)/obj/%.o: %.c | check-compiler
	@mkdir -p $(@D)
	@echo "  CC   $<"
	@$(COMPILE) -c -o $@ $<

$(BUILD)/generated/%.o: $(BUILD)/generated/%.c | check-compiler
	@$(COMPILE) -c -o $@ $<

$(BUILD)/generated/%_levels.c: tools/embed-levels games/%/levels $$(wildcard games/$$*/levels/*.txt)
	@mkdir -p $(@D)
	@tools/embed-levels $* $(sort $(filter %.txt,$^)) >$@

EXTRA_FONT ?= /usr/share/fonts/X11/misc/6x10.pcf.gz

$(call objects,src/gfx/font.c): $(BUILD)/generated/font_extra.inc

$(BUILD)/generated/font_extra.inc: tools/extract-glyphs
	@mkdir -p $(@D)
	@tools/extract-glyphs $(EXTRA_FONT) >$@

ZONE_TABLE ?= /usr/share/zoneinfo/zone.tab

$(call objects,src/cabinet/service/clock_page.c): $(BUILD)/generated/zones.inc

$(BUILD)/generated/zones.inc: $(ZONE_TABLE)
	@mkdir -p $(@D)
	@awk '!/^#/ { print "\"" $$3 "\"," }' $< | LC_ALL=C sort >$@

# Only their lists of gamepad layouts are read, so any architecture's copy will do. libmanette has
# the community's longer list, and a sysroot may be of a newer release. SDL's comes last, and wins.
SDL_LIBRARY ?= $(firstword $(wildcard /usr/lib/*/libSDL2-2.0.so.0))
MANETTE_LIBRARY ?= $(firstword $(wildcard $(SYSROOT)/usr/lib/*/libmanette-0.2.so.0))

$(call objects,input/gamepad_database.c): $(BUILD)/generated/gamepads.inc

$(BUILD)/generated/gamepads.inc: tools/extract-gamepads $(MANETTE_LIBRARY) $(SDL_LIBRARY)
	@mkdir -p $(@D)
	@tools/extract-gamepads '$(MANETTE_LIBRARY)' '$(SDL_LIBRARY)' >$@

clean:
	rm -rf $(BUILD)

include $(addprefix mk/,words.mk test.mk bench.mk package.mk image.mk lint.mk run.mk)
-include $(shell find $(BUILD)/obj $(BUILD)/generated -name '*.d' 2>/dev/null)
