# `make image` writes the card's image and its checksum under build/. BASE= names a Raspberry Pi OS
# Lite image to build on in place of Debian, and MAME=no leaves MAME out. docs/card.md has the rest.

CARD = $(BUILD)/flipcade-$(if $(BASE),pi-os-)$(VERSION).img
CARD_DEB = $(BUILD)/image/deb/flipcade_$(VERSION)_arm64.deb
MAKE_IMAGE = $(SUDO) env BASE='$(BASE)' MAME='$(MAME)' image/make-image
CARD_PYTEST = $(SUDO) env FLIPCADE_CARD=$(abspath $(CARD)) FLIPCADE_DEB=$(abspath $(CARD_DEB)) \
	$(if $(STARTS),STARTS=$(STARTS)) $(PYTEST) $(if $(ONLY),-k '$(ONLY)') $(PYTEST_FLAGS)

.PHONY: image card test-image bench-image

image: card
	@echo '  XZ   $(CARD).xz'
	@xz -2 -T0 --keep --force $(CARD)
	@cd $(BUILD) && sha256sum $(notdir $(CARD)).xz >$(notdir $(CARD)).xz.sha256
	@echo "Built $(CARD).xz, $$(du --si --apparent-size $(CARD).xz | cut -f1)B"

# The package is built against the libraries of the base's own Debian release.
card:
	@suite=$$($(MAKE_IMAGE) suite) && \
		DEBIAN_SUITE=$$suite $(MAKE) deb ARCH=arm64 BUILD=$(BUILD)/image
	@$(MAKE_IMAGE) card $(CARD_DEB) $(CARD)

test-image: card
	@$(CARD_PYTEST) --durations=5 tests/image

bench-image: card
	@$(CARD_PYTEST) -s tests/image/start_times.py
