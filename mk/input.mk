$(BUILD)/tests/input/test_devices $(BUILD)/tests/input/test_mapping: \
	$(call objects,tests/unit/input/bench.c)

vm-files: $(BUILD)/input-driver

$(BUILD)/input-driver: $(call objects,tests/vm/input_driver.c) $(ARCHIVE)
	@$(LINK) -o $@ $^ $(LIBRARY_LIBS)
