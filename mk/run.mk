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
