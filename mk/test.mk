# Unit tests are cmocka programs, one for each tests/unit/**/test_*.c. Each is linked with the other
# C files of its folder, which are its rigs and stand-ins.

PROBE_CORE := $(BUILD)/probe_libretro.so
PYTEST = PYTHONPATH=tests FLIPCADE=$(abspath $(BUILD)/flipcade) FLIPCADE_BUILD=$(abspath $(BUILD)) \
	$(PYTHON) -B -m pytest -q -p no:cacheprovider

SANITIZE := -fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer
SANITIZED_MAKE = $(MAKE) BUILD=$(BUILD)/sanitized CFLAGS='-O1 -g1' PIXEL_CFLAGS= EXTRA_CFLAGS='$(SANITIZE)'
UNIT_TESTS := $(sort $(patsubst tests/unit/%.c,%,$(shell find tests/unit -name 'test_*.c')))
CHOSEN_TESTS := $(if $(ONLY),$(foreach name,$(UNIT_TESTS),$(if $(findstring $(ONLY),$(name)),$(name))),$(UNIT_TESTS))

.PHONY: test test-unit test-scripts test-long run-unit-tests run-script-tests

test:
	+@$(SANITIZED_MAKE) run-unit-tests
	+@$(SANITIZED_MAKE) run-script-tests
	+@$(MAKE) test-pins check-words test-fit ONLY=

test-unit:
	+@$(SANITIZED_MAKE) run-unit-tests

test-scripts:
	+@$(SANITIZED_MAKE) run-script-tests

# ThreadSanitizer. Left out are the tests that start no thread, and one that replaces malloc.
UNTHREADED_TESTS := games/% gfx/% audio/test_synth base/test_text cabinet/test_panel \
	host/test_allocation host/test_pacer kms/test_picture
THREADED_SCRIPTS := $(addprefix tests/scripts/,test_link.py test_programs.py test_run.py)
THREADED_MAKE = TSAN_OPTIONS=halt_on_error=1 $(MAKE) BUILD=$(BUILD)/threads CFLAGS='-O1 -g1' \
	PIXEL_CFLAGS= EXTRA_CFLAGS=-fsanitize=thread

.PHONY: test-threads
test-threads:
	+@$(THREADED_MAKE) $(addprefix run-unit/,$(filter-out $(UNTHREADED_TESTS),$(CHOSEN_TESTS)))
	+@$(if $(ONLY),,$(THREADED_MAKE) run-script-tests SCRIPTS='$(THREADED_SCRIPTS)')

# The same unit tests at their full counts, optimised and without sanitizers.
test-long:
	@FLIPCADE_TEST_LONG=1 $(MAKE) run-unit-tests

run-unit-tests: $(addprefix run-unit/,$(CHOSEN_TESTS))

run-unit/%: $(BUILD)/tests/%
	@$(TEST_RUNNER) $< >$<.log 2>&1 || { cat $<.log; echo "FAILED $*"; exit 1; }
	@grep -v -E '^\[( RUN|  +OK|=+\] .*Running)' $<.log | sed 's|^\[=*\]|& $*:|'

# More workers than cores, since the tests of linked play mostly wait.
run-script-tests: $(BUILD)/flipcade $(PROBE_CORE)
	@$(PYTEST) $(if $(ONLY),-k '$(ONLY)',-n 6) $(or $(SCRIPTS),tests/scripts)

$(PROBE_CORE): tests/cores/probe_core.c
	@mkdir -p $(@D)
	@$(CC) $(PROJECT_CFLAGS) $(COMPILER_CFLAGS) -O2 -shared -fPIC -o $@ $< -lm

rigs_of = $(call objects,$(filter-out $(dir $(1))test_%,$(wildcard $(dir $(1))*.c)))

$(BUILD)/tests/cabinet/test_wizards: $(call objects,tests/unit/input/bench.c)

$(BUILD)/tests/%: $(BUILD)/obj/tests/unit/%.o $$(call rigs_of,tests/unit/$$*) $(ARCHIVE)
	@mkdir -p $(@D)
	@$(LINK) $(TEST_LDFLAGS) -o $@ $(filter %.o,$^) $(ARCHIVE) $(LIBRARY_LIBS) -lcmocka

.PHONY: pins test-pins

test-pins: $(BUILD)/flipcade
	@tools/pins check $< $(ONLY)

# Renews tests/pins, for a change to play, sound or pictures that is meant.
pins: $(BUILD)/flipcade
	@tools/pins renew $< $(ONLY)

ifeq ($(ONLY)$(TEST_RUNNER),)
run-unit-tests: check-config-docs
endif

.PHONY: test-window
test-window: $(BUILD)/flipcade-window $(BUILD)/flipcade $(PROBE_CORE)
	@$(PYTEST) tests/window

# Tests on a real kernel: Debian in QEMU, with what `make install` installs.
.PHONY: test-vm test-emulators test-upgrade vm-files vm-image

# A guest keeps one of the host's cores busy. A file's tests stay together, in order.
test-vm: vm-files vm-image $(if $(ONLY),$(if $(findstring package,$(ONLY)),deb),deb)
	@$(PYTEST) --durations=5 $(if $(ONLY),-k '$(ONLY)',-n auto --dist loadfile) \
		$(PYTEST_FLAGS) tests/vm

vm-image:
	@tests/vm/harness/make-image >/dev/null

vm-files: $(PROBE_CORE) $(BUILD)/flipcade $(BUILD)/kms-client $(BUILD)/input-driver
	@rm -rf $(BUILD)/vm/root
	@$(MAKE) install DESTDIR=$(BUILD)/vm/root PREFIX=/usr
	@strip --strip-debug $(BUILD)/vm/root/usr/bin/flipcade

# Debian's RetroArch and MAME need a large image of their own.
test-emulators: vm-files
	@$(PYTEST) $(if $(ONLY),-k '$(ONLY)') $(PYTEST_FLAGS) tests/vm/emulators.py

# The first release is built from the history by its own Makefile, with Debian's own GCC.
FIRST_RELEASE := c7368b3
FIRST_DEB := $(BUILD)/release-1.0.0/build/deb/flipcade_1.0.0_amd64.deb

test-upgrade: $(FIRST_DEB) deb vm-image $(PROBE_CORE)
	@$(PYTEST) $(PYTEST_FLAGS) tests/vm/upgrade.py

$(FIRST_DEB):
	@mkdir -p $(BUILD)/release-1.0.0
	@git archive $(FIRST_RELEASE) | tar -x -C $(BUILD)/release-1.0.0
	@env -u MAKEFLAGS -u MAKELEVEL CC=/usr/bin/gcc make -s -C $(BUILD)/release-1.0.0 deb

$(BUILD)/kms-client: $(call objects,tests/vm/kms_client.c)
	@$(LINK) -o $@ $^ $(LIBRARY_LIBS)

$(BUILD)/input-driver: $(call objects,tests/vm/input_driver.c) $(ARCHIVE)
	@$(LINK) -o $@ $^ $(LIBRARY_LIBS)

# `make test-arm` cross-builds for both Pi architectures, runs the unit tests under qemu-user, and
# replays a recording of every game on each.

ARM_ARCHES := arm64 armhf
TRIPLET_arm64 := aarch64-linux-gnu
TRIPLET_armhf := arm-linux-gnueabihf
EMULATOR_arm64 := qemu-aarch64
EMULATOR_armhf := qemu-arm

.PHONY: test-arm

test-arm: $(BUILD)/flipcade $(addprefix test-arm/,$(ARM_ARCHES))
	@$(PYTEST) -n auto tests/arm

test-arm/%:
	@sysroot=$$(tools/make-sysroot $*) && mkdir -p $(BUILD)/$* && \
		printf '#!/bin/sh\nexec $(EMULATOR_$*) -L "%s" "$$@"\n' "$$sysroot" >$(BUILD)/$*/emulate && \
		chmod +x $(BUILD)/$*/emulate && \
		$(MAKE) BUILD=$(BUILD)/$* SYSROOT="$$sysroot" TRIPLET=$(TRIPLET_$*) CFLAGS=-O2 \
			EXTRA_CFLAGS=-Werror TEST_RUNNER=$(BUILD)/$*/emulate all run-unit-tests

# `make test-debian` builds and runs the unit tests on the next Debian release; SUITE names another.

SUITE ?= trixie

.PHONY: test-debian
test-debian:
	@tools/test-in-debian $(SUITE)

# `make soak-short` is for CI. `make soak` runs every part at full length, one to each of the
# machine's cores and the longest first, and goes on after a part has failed.

SOAK_HOURS ?= 6
KILLS ?= 40
CUTS ?= 30
MINUTES ?= 15
SOAK_PARTS := soak-power-cuts soak-endurance soak-cores soak-link soak-week soak-kills

.PHONY: soak soak-short $(SOAK_PARTS)

soak-short: soak-week soak-kills fuzz

soak: vm-files vm-image $(BUILD)/soak/week fuzzers
	+@$(MAKE) --keep-going --output-sync=target --assume-old=vm-files --assume-old=fuzzers \
		SOAK_HOURS=168 KILLS=1000 FUZZ_SECONDS=90 $(SOAK_PARTS) fuzz

soak-week: $(BUILD)/soak/week $(PROBE_CORE)
	@tests/soak/run-week $(BUILD) $(SOAK_HOURS)

soak-kills: $(BUILD)/flipcade $(PROBE_CORE)
	@KILLS=$(KILLS) $(PYTEST) -s tests/soak

soak-link: $(BUILD)/flipcade
	@LINK_MINUTES=10 $(PYTEST) -s tests/scripts/test_link.py -k 20_percent

soak-power-cuts: vm-files vm-image
	@POWER_CUTS=$(CUTS) $(PYTEST) -s tests/vm/test_power_cuts.py

soak-cores: vm-files vm-image
	@KILLS=200 DISK_CUTS=20 $(PYTEST) -s tests/scripts/test_cores.py -k whole_and_fresh
	@CORE_POWER_CUTS=20 $(PYTEST) -s tests/vm/test_cores.py -k power_cut

soak-endurance: vm-files vm-image
	@ENDURANCE_MINUTES=$(MINUTES) $(PYTEST) -s tests/vm/test_endurance.py

$(BUILD)/soak/%: $(BUILD)/obj/tests/soak/%.o $(ARCHIVE)
	@mkdir -p $(@D)
	@$(LINK) -o $@ $^ $(LIBRARY_LIBS)

# `make fuzz` runs libFuzzer on each parser under a memory cap; `make fuzz/levels` on one.

FUZZ_SECONDS ?= 5
FUZZERS := $(patsubst tests/fuzz/fuzz_%.c,%,$(wildcard tests/fuzz/fuzz_*.c))

.PHONY: fuzz fuzzers build-fuzzers
fuzz: $(addprefix fuzz/,$(FUZZERS))

# Its files stay in memory, and binutils names the lines of a finding.
fuzz/%: fuzzers
	@TMPDIR=/dev/shm ASAN_OPTIONS=external_symbolizer_path=/usr/bin/addr2line \
		$(BUILD)/fuzz/fuzz_$* -max_total_time=$(FUZZ_SECONDS) -timeout=20 -rss_limit_mb=1024 \
		-malloc_limit_mb=64 -close_fd_mask=2 -artifact_prefix=$(BUILD)/fuzz/$*- \
		$(BUILD)/fuzz/corpus/$* >$(BUILD)/fuzz/$*.log 2>&1 || { tail -40 $(BUILD)/fuzz/$*.log; exit 1; }
	@echo "fuzz $*: $$(grep '^Done' $(BUILD)/fuzz/$*.log)"

fuzzers: $(BUILD)/flipcade
	@tests/fuzz/seed $< $(BUILD)/fuzz/corpus
	+@$(MAKE) BUILD=$(BUILD)/fuzz CC=$(CLANG) CFLAGS='-O1 -g1' \
		PIXEL_CFLAGS=-fno-sanitize=fuzzer-no-link \
		EXTRA_CFLAGS='$(SANITIZE)' CPPFLAGS=-fsanitize=fuzzer-no-link build-fuzzers

build-fuzzers: $(addprefix $(BUILD)/fuzz_,$(FUZZERS))

$(BUILD)/fuzz_%: $(BUILD)/obj/tests/fuzz/fuzz_%.o $(ARCHIVE)
	@$(LINK) -fsanitize=fuzzer -o $@ $^ $(LIBRARY_LIBS)
