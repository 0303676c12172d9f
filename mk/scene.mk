# Gathering shaded texels into vectors costs more than storing them one by one.
$(BUILD)/obj/src/gfx/scene_shade.o: FILE_CFLAGS += -fno-tree-vectorize
