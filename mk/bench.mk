# `make bench` runs every benchmark, one at a time so that none disturbs another.

BENCHES := vm cores scale frames lag-simulated commands library link

.PHONY: bench bench-vm bench-commands bench-library

bench:
	@for name in $(BENCHES); do printf '\n== make bench-%s\n' $$name; \
		$(MAKE) -s bench-$$name || exit; done

bench-vm: vm-files $(BUILD)/bench/plain_loop
	@FLIPCADE_BUILD=$(abspath $(BUILD)) PYTHONPATH=tests/vm $(PYTHON) -B tests/bench/vm.py $(ONLY)

bench-library: $(BUILD)/flipcade
	@$(PYTHON) -B tests/bench/library.py $< $(GAMES)

.PHONY: bench-cores
bench-cores: vm-files
	@FLIPCADE_BUILD=$(abspath $(BUILD)) PYTHONPATH=tests:tests/vm $(PYTHON) -B tests/bench/cores_vm.py $(ONLY)

bench-commands: $(BUILD)/flipcade $(BUILD)/bench/fill_store
	@PYTHONPATH=tests $(PYTHON) -B tests/bench/commands.py $^

# UDEV is that folder of RetroArch's joypad profiles, which the project does not hold. DATABASE
# may name a gamecontrollerdb.txt.
.PHONY: bench-gamepads
bench-gamepads: $(BUILD)/bench/gamepads
	@$< '$(DATABASE)' '$(UDEV)'/*.cfg

$(BUILD)/bench/gamepads: $(call objects,tests/bench/gamepad_profile.c)

$(BUILD)/bench/plain_loop $(BUILD)/bench/fill_store $(BUILD)/bench/gamepads: $(BUILD)/bench/%: \
		$(BUILD)/obj/tests/bench/%.o $(ARCHIVE)
	@mkdir -p $(@D)
	@$(LINK) -o $@ $^ $(LIBRARY_LIBS)

# ONLY names games, or `parts` for the scaler and a core. SIZE and SEED may be lists.
.PHONY: bench-frames
bench-frames: $(BUILD)/bench/frames $(BUILD)/bench/count_plugin.so $(BUILD)/flipcade $(PROBE_CORE)
	@sysroot=$$(tools/make-sysroot arm64) && \
		$(MAKE) BUILD=$(BUILD)/arm64 SYSROOT="$$sysroot" TRIPLET=$(TRIPLET_arm64) CFLAGS=-O2 \
			$(BUILD)/arm64/bench/frames $(BUILD)/arm64/bench/frame_parts && \
		$(PYTHON) -B tests/bench/frames.py $(BUILD) "$$sysroot" $(ONLY) \
			$(addprefix --size ,$(or $(SIZE),480x270 640x640)) $(addprefix --seed ,$(or $(SEED),9))

$(BUILD)/bench/frames $(BUILD)/bench/frame_parts: $(BUILD)/bench/%: $(BUILD)/obj/tests/bench/%.o $(ARCHIVE)
	@mkdir -p $(@D)
	@$(LINK) $(if $(filter frame_parts,$*),-Xlinker --wrap=posix_spawn) -o $@ $^ $(LIBRARY_LIBS)

$(BUILD)/bench/count_plugin.so: tests/bench/count_plugin.c tests/bench/count.h
	@mkdir -p $(@D)
	@$(CC) $(PROJECT_CFLAGS) -O2 -shared -fPIC -o $@ $< \
		-DQEMU_MAJOR=$$($(EMULATOR_arm64) --version | sed -n '1s/.* version \([0-9]*\).*/\1/p')

SCALE_PEERS := pixman-1 sdl2

.PHONY: bench-scale bench-lag-simulated

bench-scale: $(BUILD)/bench/scale
	@for size in $(or $(SIZE),1920x1080 1280x720 800x480); do $< $${size%x*} $${size#*x}; done

bench-lag-simulated: $(BUILD)/bench/lag_simulated
	@$<

$(call objects,tests/bench/scale.c): FILE_CFLAGS += \
	$(patsubst -I%,-isystem %,$(shell $(PKG_CONFIG) --cflags $(SCALE_PEERS)))

$(BUILD)/bench/scale: $(call objects,tests/bench/scale.c src/base/random.c kms/geometry.c \
		kms/placement.c kms/scale.c kms/scale_blend.c kms/scale_rows.c)
	@mkdir -p $(@D)
	@$(LINK) -o $@ $^ -lm -lyuv $(shell $(PKG_CONFIG) --libs $(SCALE_PEERS))

$(BUILD)/bench/lag_simulated: $(call objects,tests/unit/host/simulated_loop.c tests/bench/lag_simulated.c \
		src/base/random.c kms/geometry.c kms/path.c kms/placement.c kms/race.c src/host/pacer.c)
	@mkdir -p $(@D)
	@$(LINK) -o $@ $^ -lm

.PHONY: bench-link
bench-link: $(BUILD)/flipcade $(BUILD)/link_load
	@for matches in 10 100 130; do $(BUILD)/link_load $(BUILD)/flipcade $$matches || exit; done

$(BUILD)/link_load: $(call objects,tests/bench/link_load.c) $(ARCHIVE)
	@$(LINK) -o $@ $^ $(LIBRARY_LIBS)

.PHONY: balance
balance: $(BUILD)/flipcade
	@tools/balance $< $(GAME)
