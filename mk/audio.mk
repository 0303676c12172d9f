# The synth's block loops are written for the vectoriser, and its samples are always finite.
$(BUILD)/obj/src/audio/%.o: FILE_CFLAGS += $(PIXEL_CFLAGS) -ffinite-math-only -fno-signed-zeros -fno-trapping-math

$(BUILD)/tests/audio/test_speaker: $(call objects,tests/unit/audio/alsa_stand_in.c)
