# `make test-arm` cross-builds for both Pi architectures, runs the unit tests under qemu-user, and
# replays a recording of every game on each.

ARM_ARCHES := arm64 armhf
TRIPLET_arm64 := aarch64-linux-gnu
TRIPLET_armhf := arm-linux-gnueabihf
EMULATOR_arm64 := qemu-aarch64
EMULATOR_armhf := qemu-arm

# With SYSROOT and TRIPLET given, any target is built against that root.
ifneq ($(SYSROOT),)
override CC := $(TRIPLET)-gcc --sysroot=$(SYSROOT)
override AR := $(TRIPLET)-ar
override PKG_CONFIG := PKG_CONFIG_SYSROOT_DIR=$(SYSROOT) \
	PKG_CONFIG_LIBDIR=$(SYSROOT)/usr/lib/$(TRIPLET)/pkgconfig:$(SYSROOT)/usr/share/pkgconfig pkg-config
LIBRARY_CFLAGS := $(patsubst -I%,-isystem %,$(shell $(PKG_CONFIG) --cflags $(LIBRARIES)))
endif

# Every Pi that runs ARMv7 code has NEON, though Debian's armhf does not assume it.
TARGET_CFLAGS := $(if $(findstring __ARM_ARCH_7A__,$(shell $(CC) -dM -E - </dev/null 2>&1)),-mfpu=neon)

.PHONY: test-arm sysroots

sysroots:
	@for arch in $(ARM_ARCHES); do tools/make-sysroot $$arch >/dev/null || exit; done

test-arm: $(BUILD)/flipcade $(addprefix test-arm/,$(ARM_ARCHES))
	@FLIPCADE=$(abspath $<) $(PYTHON) -B -m pytest -q -p no:cacheprovider -n auto tests/arm

test-arm/%:
	@sysroot=$$(tools/make-sysroot $*) && mkdir -p $(BUILD)/$* && \
		printf '#!/bin/sh\nexec $(EMULATOR_$*) -L "%s" "$$@"\n' "$$sysroot" >$(BUILD)/$*/emulate && \
		chmod +x $(BUILD)/$*/emulate && \
		$(MAKE) BUILD=$(BUILD)/$* SYSROOT="$$sysroot" TRIPLET=$(TRIPLET_$*) CFLAGS=-O2 \
			EXTRA_CFLAGS=-Werror TEST_RUNNER=$(BUILD)/$*/emulate all run-unit-tests
