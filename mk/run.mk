# `make run` shows the cabinet as well as this machine can: in a window, on a screen of its own,
# or as pictures. ARGS is passed on, as in `make run ARGS='--config my.ini'`.

SCREENS = $(shell grep -sl -x -e connected -e unknown /sys/class/drm/card*-*/status | \
	grep -v Writeback)
CARDS = $(wildcard /dev/dri/card*)

.PHONY: run run-window run-kms
run:
	@$(MAKE) $(if $(DESKTOP),run-window,$(if $(and $(CARDS),$(SCREENS)),run-kms,run-tour))

run-window: $(BUILD)/flipcade-window
	@$< $(ARGS)

run-kms: $(BUILD)/flipcade
	@$< $(ARGS)

.PHONY: run-tour
run-tour:
	@echo 'There is no desktop or screen here, so this is a tour in pictures.'
	@$(MAKE) tour

TOUR_SIZES ?= 1920x1080 1024x768 720x1280

.PHONY: tour readme-pictures

tour: $(addprefix tour/,$(TOUR_SIZES))
	@echo "The tour's pictures are in $(BUILD)/tour/, a folder for each display size."

tour/%: $(BUILD)/flipcade
	@tools/tour $< $(BUILD)/tour $*

readme-pictures: tour/1920x1080
	@mkdir -p docs/pictures
	@tools/readme-pictures $(BUILD)/tour docs/pictures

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
