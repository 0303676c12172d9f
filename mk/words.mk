# The translations: see docs/languages.md.

LANGUAGES := $(basename $(notdir $(wildcard po/*.po)))
TEMPLATE := $(BUILD)/generated/flipcade.pot

$(call objects,src/base/words.c): $(LANGUAGES:%=$(BUILD)/generated/%.mo)
# ccache does not follow #embed, so the command has to change when a catalogue does.
$(call objects,src/base/words.c): FILE_CFLAGS += -DCATALOGUES_SUM=$(firstword $(shell cat po/*.po | cksum))

$(BUILD)/generated/%.mo: po/%.po
	@mkdir -p $(@D)
	@msgfmt --check-format --no-hash --endianness=little -o $@ $<

$(BUILD)/menu-words: $(call objects,tools/menu_words.c) $(ARCHIVE)
	@$(LINK) -o $@ $^ $(LIBRARY_LIBS)

$(BUILD)/generated/menu_words.c: $(BUILD)/menu-words
	@$(TEST_RUNNER) $< >$@

$(TEMPLATE): $(SOURCES) games/game.h $(LEVEL_OBJECTS:.o=.c) $(BUILD)/generated/menu_words.c
	@xgettext --from-code=UTF-8 --package-name=Flipcade --add-comments=Translators: \
		--add-location=file -k -kWORDS -kWORDS_PLURAL:1,2 -kwords -kwords_plural:1,2 \
		-kwords_in:1c,2 -o - $^ | sed '/^#:/s|$(BUILD)/generated/||g' >$@

.PHONY: update-po check-words

# Brings every file in po/ up to date with the program's English.
update-po: $(TEMPLATE)
	@for file in po/*.po; do \
		msgmerge --quiet --no-fuzzy-matching $$file $< | sed '/^"POT-Creation-Date/d' | \
			msgattrib --no-obsolete -o $$file.new && mv $$file.new $$file; done

# Lists what is not translated, and fails if anything is.
check-words: $(TEMPLATE)
	@$(PYTHON) -B tools/missing-words $< po/*.po
