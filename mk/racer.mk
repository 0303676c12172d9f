$(BUILD)/obj/games/racer/brush.o: FILE_CFLAGS += $(PIXEL_CFLAGS)
