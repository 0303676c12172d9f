TOUR_SIZES ?= 1920x1080 1024x768 720x1280

.PHONY: tour readme-pictures balance

tour: $(addprefix tour/,$(TOUR_SIZES))
	@echo "The tour's pictures are in $(BUILD)/tour/, a folder for each display size."

tour/%: $(BUILD)/flipcade
	@tools/tour $< $(BUILD)/tour $*

readme-pictures: tour/1920x1080
	@mkdir -p docs/pictures
	@tools/readme-pictures $(BUILD)/tour docs/pictures

balance: $(BUILD)/flipcade
	@tools/balance $< $(GAME)

.PHONY: pins test-pins

test-pins: $(BUILD)/flipcade
	@tools/pins check $< $(ONLY)

# Renews tests/pins, for a change to play, sound or pictures that is meant.
pins: $(BUILD)/flipcade
	@tools/pins renew $< $(ONLY)
