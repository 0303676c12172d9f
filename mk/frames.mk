.PHONY: bench-frames
bench-frames: $(BUILD)/bench/frames
	@$(PYTHON) -B tests/bench/frames.py $< $(GAME)

$(BUILD)/bench/frames: $(call objects,tests/bench/frames.c) $(ARCHIVE)
	@mkdir -p $(@D)
	@$(LINK) -o $@ $^ $(LIBRARY_LIBS)
