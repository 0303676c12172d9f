$(BUILD)/tests/input/test_devices $(BUILD)/tests/input/test_mapping: \
	$(call objects,tests/unit/input/bench.c)
