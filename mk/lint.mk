# `make lint` checks layout, runs the analysers and builds with warnings as errors.
# `make format` lays out the C.

C_FILES = $(shell find games kms input src systemd tests tools -name '*.[ch]')
SHELL_SCRIPTS = $(shell grep -rIl -E '^\#!/bin/(ba|busybox )?sh' .ci debian image systemd tests tools)
PYTHON_SCRIPTS = $(shell grep -rIl '^\#!.*python' tools)
TIDY_CHECKS := $(wildcard .clang-tidy */.clang-tidy)
TIDY_CFLAGS = $(filter-out -W%,$(PROJECT_CFLAGS)) $(WINDOW_CFLAGS) \
	$(patsubst -I%,-isystem %,$(shell $(PKG_CONFIG) --cflags pixman-1))

.PHONY: lint lint-folders lint-format lint-python lint-shell lint-warnings lint-tidy format
lint: lint-folders lint-format lint-python lint-shell lint-warnings lint-tidy

format:
	@clang-format-22 -i $(C_FILES)

lint-folders:
	@tools/check-folders

lint-format:
	@clang-format-22 --dry-run --Werror $(C_FILES)

lint-python:
	@flake8 . $(PYTHON_SCRIPTS)

lint-shell:
	@shellcheck $(SHELL_SCRIPTS)

lint-warnings:
	@$(MAKE) BUILD=$(BUILD)/strict CFLAGS=-O2 EXTRA_CFLAGS=-Werror all window

# After a build, which generates headers.
lint-tidy: $(BUILD)/flipcade
	@$(MAKE) --keep-going $(addprefix tidy/,$(filter %.c,$(C_FILES)))

tidy/%: $(BUILD)/tidy/%.passed
	@:

# A file that passed is analysed again only when it, a header of its or the checks have changed.
$(BUILD)/tidy/%.passed: % $(TIDY_CHECKS)
	@mkdir -p $(@D)
	@$(CC) $(TIDY_CFLAGS) -MM -MP -MT $@ -MF $(@:.passed=.d) $<
	@report=$$(clang-tidy-22 --quiet $< -- $(TIDY_CFLAGS) 2>&1) || { echo "$$report"; exit 1; }
	@touch $@

-include $(shell find $(BUILD)/tidy -name '*.d' 2>/dev/null)

.PHONY: lint-deb
lint-deb: deb
	@lintian --fail-on error,warning --display-info $(DEB)
