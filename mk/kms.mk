# The display's test helpers and benchmarks.

SIMULATED_LOOP := $(call objects,tests/unit/host/simulated_loop.c)
SCALE_PEERS := pixman-1 sdl2

$(BUILD)/tests/host/test_pacer: $(SIMULATED_LOOP)
$(BUILD)/tests/kms/test_display: $(call objects,tests/unit/kms/stand_in.c)

.PHONY: bench-scale bench-lag-simulated

bench-scale: $(BUILD)/bench/scale
	@for size in $(or $(SIZE),1920x1080 1280x720 800x480); do $< $${size%x*} $${size#*x}; done

bench-lag-simulated: $(BUILD)/bench/lag_simulated
	@$<

$(call objects,tests/bench/scale.c): FILE_CFLAGS += \
	$(patsubst -I%,-isystem %,$(shell $(PKG_CONFIG) --cflags $(SCALE_PEERS)))

$(BUILD)/bench/scale: $(call objects,tests/bench/scale.c src/base/random.c kms/geometry.c \
		kms/scale.c kms/scale_rows.c)
	@mkdir -p $(@D)
	@$(LINK) -o $@ $^ -lyuv $(shell $(PKG_CONFIG) --libs $(SCALE_PEERS))

$(BUILD)/bench/lag_simulated: $(SIMULATED_LOOP) $(call objects,tests/bench/lag_simulated.c \
		src/base/random.c kms/geometry.c kms/path.c kms/race.c src/host/pacer.c)
	@mkdir -p $(@D)
	@$(LINK) -o $@ $^
