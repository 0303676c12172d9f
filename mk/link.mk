$(BUILD)/tests/link/test_link $(BUILD)/tests/link/test_cabinets: $(call objects,tests/unit/link/simulation.c)

.PHONY: bench-link
bench-link: $(BUILD)/flipcade $(BUILD)/link_load
	@for matches in 10 100 130; do $(BUILD)/link_load $(BUILD)/flipcade $$matches || exit; done

$(BUILD)/link_load: $(call objects,tests/bench/link_load.c) $(ARCHIVE)
	@$(LINK) -o $@ $^ $(LIBRARY_LIBS)
