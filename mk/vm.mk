# Tests on a real kernel: Debian in QEMU, with what `make install` installs. A test that needs a
# program of its own adds it in its subject's file here: `vm-files: $(BUILD)/NAME`.

VM_PYTEST = FLIPCADE_BUILD=$(abspath $(BUILD)) $(PYTHON) -B -m pytest -q -p no:cacheprovider

.PHONY: test-vm vm-files vm-image

test-vm: vm-files vm-image $(if $(ONLY),$(if $(findstring package,$(ONLY)),deb),deb)
	@$(VM_PYTEST) --durations=5 $(if $(ONLY),-k '$(ONLY)') $(PYTEST_FLAGS) tests/vm

vm-image:
	@tests/vm/harness/make-image >/dev/null

vm-files: $(BUILD)/flipcade
	@rm -rf $(BUILD)/vm/root
	@$(MAKE) install DESTDIR=$(BUILD)/vm/root PREFIX=/usr
	@strip --strip-debug $(BUILD)/vm/root/usr/bin/flipcade
