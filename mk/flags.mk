# How everything is compiled and linked.

LIBRARIES := libdrm libinput libevdev libudev alsa libsystemd inih sqlite3 libpng libenet libsodium libqrencode libutf8proc \
	expat libjpeg
WARNINGS := -Wall -Wextra -Wshadow -Wconversion -Wno-sign-conversion -Wstrict-prototypes \
	-Wmissing-prototypes -Wold-style-definition -Wvla -Wformat=2 -Wundef -Wcast-qual \
	-Wwrite-strings -Wpointer-arith

# With SYSROOT and TRIPLET given, any target is built against that root. Clang does that, since
# Debian's cross GCC is too old for C23.
CLANG := clang-22
ifneq ($(SYSROOT),)
override CC := $(CLANG) --target=$(TRIPLET) --sysroot=$(SYSROOT)
override AR := $(TRIPLET)-ar
override PKG_CONFIG := PKG_CONFIG_SYSROOT_DIR=$(SYSROOT) \
	PKG_CONFIG_LIBDIR=$(SYSROOT)/usr/lib/$(TRIPLET)/pkgconfig:$(SYSROOT)/usr/share/pkgconfig pkg-config
endif

LIBRARY_CFLAGS := $(patsubst -I%,-isystem %,$(shell $(PKG_CONFIG) --cflags $(LIBRARIES) 2>/dev/null))
WINDOW_CFLAGS = $(patsubst -I%,-isystem %,$(shell $(PKG_CONFIG) --cflags sdl2))

COMPILER_MACROS := $(shell $(CC) -dM -E - </dev/null 2>&1)
IS_CLANG := $(findstring __clang__,$(COMPILER_MACROS))

# Every Pi from the Pi 2 on has NEON, though Debian's armhf does not assume it, and the compilers of
# 32-bit Pi OS assume ARMv6. Only a build on an ARMv6 Pi itself goes without.
IS_ARM32 := $(filter __arm__,$(COMPILER_MACROS))
IS_ARMV6 := $(findstring __ARM_ARCH_6,$(COMPILER_MACROS))
ifneq ($(and $(IS_ARM32),$(filter-out armv6l,$(shell uname -m))),)
TARGET_CFLAGS := $(if $(IS_ARMV6),-march=armv7-a) -mfpu=neon
endif

# Records are hashed and compared as bytes, so an initialiser must clear all of a union.
GCC_CFLAGS := -fzero-init-padding-bits=unions
# Clang's -Wconversion holds C to C++'s rules for enums, whose constants are plain numbers here.
CLANG_CFLAGS := -Wno-missing-field-initializers -Wno-enum-enum-conversion -Wno-enum-float-conversion
COMPILER_CFLAGS := $(if $(IS_CLANG),$(CLANG_CFLAGS),$(GCC_CFLAGS))

.PHONY: check-compiler
check-compiler:
	@[ "$$($(CC) -dumpversion | cut -d. -f1)" -ge $(if $(IS_CLANG),22,16) ] || { \
		echo 'Flipcade needs GCC 16 or later. Where there is none: make deps all CC=$(CLANG)'; \
		exit 1; }

# Expanded late, so that `make deps run` sees the libraries that deps has just installed.
LIBRARY_LIBS = -Wl,--as-needed $(shell $(PKG_CONFIG) --libs $(LIBRARIES)) -lm -pthread

# -fsigned-char: games must compute the same on ARM, where char is unsigned.
PROJECT_CFLAGS = -std=c23 -D_GNU_SOURCE -D_FILE_OFFSET_BITS=64 -DFLIPCADE_VERSION='"$(VERSION)"' \
	-fsigned-char -fno-math-errno -I. -Isrc -I$(BUILD)/generated --embed-dir=$(BUILD)/generated \
	$(LIBRARY_CFLAGS) $(TARGET_CFLAGS) $(WARNINGS)
COMPILE = $(CC) $(PROJECT_CFLAGS) $(COMPILER_CFLAGS) $(CPPFLAGS) $(CFLAGS) $(FILE_CFLAGS) $(EXTRA_CFLAGS) -MMD -MP
LINK = $(CC) $(CFLAGS) $(EXTRA_CFLAGS) $(LDFLAGS)

objects = $(patsubst %.c,$(BUILD)/obj/%.o,$(1))

# Pixel and sample loops are written for the vectoriser, which GCC runs in full only at -O3.
PIXEL_CFLAGS ?= -O3
$(call objects,src/gfx/%.c src/audio/%.c src/cores/child/frontend.c kms/scale%.c games/tunnel/draw_tiles.c games/bugs/clay.c \
	$(addprefix games/racer/,brush.c ground.c surfaces.c)): FILE_CFLAGS += $(PIXEL_CFLAGS)
# The synth's samples are always finite.
$(call objects,src/audio/%.c): FILE_CFLAGS += -ffinite-math-only -fno-signed-zeros -fno-trapping-math
# Depths are finite too, which lets GCC use the vector instructions for least and greatest.
$(call objects,src/gfx/scene_depth.c): FILE_CFLAGS += -ffinite-math-only -fno-signed-zeros
# Gathering shaded texels into vectors costs more than storing them one by one.
$(call objects,src/gfx/scene_shade.c): FILE_CFLAGS += -fno-tree-vectorize
