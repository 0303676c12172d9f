# `make` builds build/flipcade. The other targets live in mk/, one file a subject.

VERSION := 1.0.0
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

LIBRARIES := libdrm libinput libevdev libudev alsa libsystemd inih sqlite3 libpng libenet libsodium
WARNINGS := -Wall -Wextra -Wshadow -Wconversion -Wno-sign-conversion -Wstrict-prototypes \
	-Wmissing-prototypes -Wold-style-definition -Wvla -Wformat=2 -Wundef -Wcast-qual \
	-Wwrite-strings -Wpointer-arith
LIBRARY_CFLAGS := $(patsubst -I%,-isystem %,$(shell $(PKG_CONFIG) --cflags $(LIBRARIES) 2>/dev/null))

# Expanded late, so that `make deps run` sees the libraries that deps has just installed.
LIBRARY_LIBS = -Wl,--as-needed $(shell $(PKG_CONFIG) --libs $(LIBRARIES)) -lm -pthread

# -fsigned-char: games must compute the same on ARM, where char is unsigned.
PROJECT_CFLAGS = -std=c11 -D_GNU_SOURCE -D_FILE_OFFSET_BITS=64 -DFLIPCADE_VERSION='"$(VERSION)"' \
	-fsigned-char -fno-math-errno -I. -Isrc -I$(BUILD)/generated $(LIBRARY_CFLAGS) $(TARGET_CFLAGS) \
	$(WARNINGS)
COMPILE = $(CC) $(PROJECT_CFLAGS) $(CPPFLAGS) $(CFLAGS) $(FILE_CFLAGS) $(EXTRA_CFLAGS) -MMD -MP
LINK = $(CC) $(CFLAGS) $(EXTRA_CFLAGS) $(LDFLAGS)

objects = $(patsubst %.c,$(BUILD)/obj/%.o,$(1))

WINDOW_SOURCES := src/window_main.c $(wildcard src/host/window/*.c)
SOURCES := $(sort $(filter-out src/main.c $(WINDOW_SOURCES),$(shell find games kms input src -name '*.c' 2>/dev/null)))
LEVEL_OBJECTS := $(patsubst games/%/levels,$(BUILD)/generated/%_levels.o,$(wildcard games/*/levels))
ARCHIVE := $(BUILD)/libflipcade.a

.PHONY: all clean
all: $(BUILD)/flipcade

$(BUILD)/flipcade: $(call objects,src/main.c $(SOURCES)) $(LEVEL_OBJECTS)
	@echo "  LINK $@"
	@$(LINK) -o $@ $^ $(LIBRARY_LIBS)

$(ARCHIVE): $(call objects,$(SOURCES)) $(LEVEL_OBJECTS)
	@rm -f $@
	@$(AR) qcsT $@ $^

# Pixel loops are written for the vectoriser, which GCC runs in full only at -O3.
PIXEL_CFLAGS ?= -O3
$(BUILD)/obj/src/gfx/%.o $(BUILD)/obj/kms/scale%.o: FILE_CFLAGS += $(PIXEL_CFLAGS)

$(BUILD)/obj/%.o: %.c
	@mkdir -p $(@D)
	@echo "  CC   $<"
	@$(COMPILE) -c -o $@ $<

$(BUILD)/generated/%.o: $(BUILD)/generated/%.c
	@$(COMPILE) -c -o $@ $<

$(BUILD)/generated/%_levels.c: tools/embed-levels games/%/levels $$(wildcard games/$$*/levels/*.txt)
	@mkdir -p $(@D)
	@tools/embed-levels $* $(sort $(filter %.txt,$^)) >$@

clean:
	rm -rf $(BUILD)

include $(sort $(wildcard mk/*.mk))
-include $(shell find $(BUILD)/obj $(BUILD)/generated -name '*.d' 2>/dev/null)
