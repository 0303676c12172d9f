EXTRA_FONT ?= /usr/share/fonts/X11/misc/6x10.pcf.gz

$(call objects,src/gfx/font.c): $(BUILD)/generated/font_extra.inc

$(BUILD)/generated/font_extra.inc: tools/extract-glyphs
	@mkdir -p $(@D)
	@tools/extract-glyphs $(EXTRA_FONT) >$@
