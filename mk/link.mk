$(BUILD)/tests/link/test_link: $(call objects,tests/unit/link/simulation.c)
