# The translations: see docs/languages.md.

LANGUAGES := $(basename $(notdir $(wildcard po/*.po)))
TEMPLATE := $(BUILD)/generated/flipcade.pot
XGETTEXT := xgettext --from-code=UTF-8 --add-location=file -k -o -

# The files whose English can reach the screen, and the calls in them that take a fault's format.
SHOWN_SOURCES := $(filter-out $(addprefix src/,config/overrides.c config/systems.c \
		config/transplant.c cores/child/run_ahead.c launch/environment.c launch/permissions.c \
		launch/virtual_controls.c cabinet/screens/banned_initials.c), \
	$(filter games/% $(addprefix src/,base/% cabinet/% config/% cores/% launch/% play/level_set.c) \
		$(addprefix input/,device_name.c mapping.c model.c source_name.c touch.c) \
		kms/mode_request.c,$(SOURCES)))
FAULT_CALLS := FAULT PROBLEM:2 problems_add:4 key_refuse:2 level_fail:2 complain:2 launch_failure \
	give_up:2 fail:2 frontend_give_up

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
	@{ $(XGETTEXT) --package-name=Flipcade --add-comments=Translators: -kWORDS -kWORDS_PLURAL:1,2 \
		-kwords -kwords_plural:1,2 -kwords_in:1c,2 $^; echo; \
	   $(XGETTEXT) --omit-header $(FAULT_CALLS:%=-k%) $(SHOWN_SOURCES) | \
		sed 's/^msgid /msgctxt "fault"\n&/'; } | sed '/^#:/s|$(BUILD)/generated/||g' >$@

GALLERY_WRAPS := words words_plural words_in shape_plate menu_begin lobby_draw core_game_hold

$(BUILD)/gallery: $(call objects,$(wildcard tests/words/*.c)) $(ARCHIVE)
	@$(LINK) $(GALLERY_WRAPS:%=-Wl,--wrap=%) -o $@ $^ $(LIBRARY_LIBS)

.PHONY: update-po check-words test-fit

# Lists what does not fit its place. PICTURES='ru de' saves every screen in those languages.
test-fit: $(BUILD)/gallery $(BUILD)/probe_libretro.so $(TEMPLATE)
	@$(PYTHON) -B tools/misfits $^ $(BUILD)/screens $(PICTURES)

# Brings every file in po/ up to date with the program's English.
update-po: $(TEMPLATE)
	@for file in po/*.po; do \
		msgmerge --quiet --no-fuzzy-matching $$file $< | sed '/^"POT-Creation-Date/d' | \
			msgattrib --no-obsolete -o $$file.new && mv $$file.new $$file; done

# Lists what is not marked or not translated, and fails if anything is.
check-words: $(TEMPLATE)
	@$(PYTHON) -B tools/unmarked-words $< $(SHOWN_SOURCES)
	@$(PYTHON) -B tools/missing-words $< po/*.po
