# run-program is the main process of the programs' unit. `make test-emulators` plays Debian's
# RetroArch and MAME in the VM, which needs a large image of its own.

.PHONY: test-emulators

all install-program: $(BUILD)/run-program

$(BUILD)/run-program: $(call objects,systemd/run_program.c src/launch/child.c)
	@echo "  LINK $@"
	@$(LINK) -o $@ $^

vm-files: $(BUILD)/run-program $(BUILD)/kms-client

$(BUILD)/kms-client: $(call objects,tests/vm/kms_client.c)
	@$(LINK) -o $@ $^ $(LIBRARY_LIBS)

test-emulators: vm-files
	@$(VM_PYTEST) $(if $(ONLY),-k '$(ONLY)') $(PYTEST_FLAGS) tests/vm/emulators.py
