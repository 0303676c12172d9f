# Racer's pixel loops are written for the vectoriser, like those of src/gfx.
$(call objects,$(addprefix games/racer/,brush.c ground.c surfaces.c)): FILE_CFLAGS += $(PIXEL_CFLAGS)
