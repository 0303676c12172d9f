# `make soak-short` is for CI; `make soak` is the same at full length, and then the two VM tests
# whose short forms are part of `make test-vm`.

SOAK_HOURS ?= 6
KILLS ?= 40
CUTS ?= 50
MINUTES ?= 30

.PHONY: soak soak-short soak-week soak-kills soak-power-cuts soak-endurance

soak-short: soak-week soak-kills fuzz

soak:
	+@$(MAKE) soak-short SOAK_HOURS=168 KILLS=1000 FUZZ_SECONDS=600
	+@$(MAKE) soak-power-cuts soak-endurance

soak-week: $(BUILD)/soak/week
	@rm -rf $(BUILD)/soak/data
	@$< tests/soak/week.ini $(BUILD)/soak/data $(SOAK_HOURS)

soak-kills: $(BUILD)/flipcade
	@FLIPCADE=$(abspath $<) KILLS=$(KILLS) $(PYTHON) -B -m pytest -qs -p no:cacheprovider tests/soak

soak-power-cuts: vm-files vm-image
	@POWER_CUTS=$(CUTS) $(VM_PYTEST) -s tests/vm/test_power_cuts.py

soak-endurance: vm-files vm-image
	@ENDURANCE_MINUTES=$(MINUTES) $(VM_PYTEST) -s tests/vm/test_endurance.py

$(BUILD)/soak/%: $(BUILD)/obj/tests/soak/%.o $(ARCHIVE)
	@mkdir -p $(@D)
	@$(LINK) -o $@ $^ $(LIBRARY_LIBS)
