# The sample config and its reference page come from the settings table. Run `make config-docs`
# after changing a setting or a game's options; the tests fail while they are out of date.

CONFIG_DOCS := $(BUILD)/generated/flipcade.ini $(BUILD)/generated/config.md

.PHONY: config-docs check-config-docs

$(BUILD)/config-docs: $(call objects,tools/config_docs.c) $(ARCHIVE)
	@$(LINK) -o $@ $^ $(LIBRARY_LIBS)

$(BUILD)/generated/flipcade.ini: $(BUILD)/config-docs
	@mkdir -p $(@D)
	@$< sample >$@

$(BUILD)/generated/config.md: $(BUILD)/config-docs tools/config_intro.md
	@mkdir -p $(@D)
	@{ cat tools/config_intro.md && $< reference; } >$@

config-docs: $(CONFIG_DOCS)
	@cp $(BUILD)/generated/flipcade.ini flipcade.ini
	@cp $(BUILD)/generated/config.md docs/config.md

check-config-docs: $(CONFIG_DOCS)
	@diff -u flipcade.ini $(BUILD)/generated/flipcade.ini && \
		diff -u docs/config.md $(BUILD)/generated/config.md || \
		{ echo 'FAILED: the config docs are out of date; run `make config-docs`'; exit 1; }

ifeq ($(ONLY)$(TEST_RUNNER),)
run-unit-tests: check-config-docs
endif

$(BUILD)/tests/cabinet/test_wizards: $(call objects,tests/unit/input/bench.c)
