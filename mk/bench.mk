# `make bench` runs every benchmark, one at a time so that none disturbs another.

BENCHES := vm scale frames lag-simulated commands link

.PHONY: bench bench-vm bench-commands

bench:
	@for name in $(BENCHES); do printf '\n== make bench-%s\n' $$name; \
		$(MAKE) -s bench-$$name || exit; done

bench-vm: vm-files $(BUILD)/bench/plain_loop
	@FLIPCADE_BUILD=$(abspath $(BUILD)) PYTHONPATH=tests/vm $(PYTHON) -B tests/bench/vm.py $(ONLY)

bench-commands: $(BUILD)/flipcade $(BUILD)/bench/fill_store
	@$(PYTHON) -B tests/bench/commands.py $^

$(BUILD)/bench/plain_loop $(BUILD)/bench/fill_store: $(BUILD)/bench/%: \
		$(BUILD)/obj/tests/bench/%.o $(ARCHIVE)
	@mkdir -p $(@D)
	@$(LINK) -o $@ $^ $(LIBRARY_LIBS)
