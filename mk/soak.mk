# `make soak-short` is for CI; `make soak` is the same at full length.

SOAK_HOURS ?= 6
KILLS ?= 40

.PHONY: soak soak-short soak-week soak-kills

soak-short: soak-week soak-kills fuzz

soak:
	+@$(MAKE) soak-short SOAK_HOURS=168 KILLS=1000 FUZZ_SECONDS=600

soak-week: $(BUILD)/soak/week
	@rm -rf $(BUILD)/soak/data
	@$< tests/soak/week.ini $(BUILD)/soak/data $(SOAK_HOURS)

soak-kills: $(BUILD)/flipcade
	@FLIPCADE=$(abspath $<) KILLS=$(KILLS) $(PYTHON) -B -m pytest -qs -p no:cacheprovider tests/soak

$(BUILD)/soak/%: $(BUILD)/obj/tests/soak/%.o $(ARCHIVE)
	@mkdir -p $(@D)
	@$(LINK) -o $@ $^ $(LIBRARY_LIBS)
