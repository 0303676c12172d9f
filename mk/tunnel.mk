# Tunnel shades the colours of each tile in loops that are written for the vectoriser.
$(call objects,games/tunnel/draw_tiles.c): FILE_CFLAGS += $(PIXEL_CFLAGS)
