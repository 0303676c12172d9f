# Unit tests are cmocka programs, one for each tests/unit/**/test_*.c. A test that needs more adds
# it in its subject's file here: `$(BUILD)/tests/NAME: $(call objects,more.c)` or TEST_LDFLAGS.

SANITIZE := -fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer
SANITIZED_MAKE = $(MAKE) BUILD=$(BUILD)/sanitized CFLAGS='-O1 -g1' PIXEL_CFLAGS= EXTRA_CFLAGS='$(SANITIZE)'
UNIT_TESTS := $(sort $(patsubst tests/unit/%.c,%,$(shell find tests/unit -name 'test_*.c')))
CHOSEN_TESTS := $(if $(ONLY),$(foreach name,$(UNIT_TESTS),$(if $(findstring $(ONLY),$(name)),$(name))),$(UNIT_TESTS))

.PHONY: test test-unit test-scripts test-long run-unit-tests run-script-tests

test:
	+@$(SANITIZED_MAKE) run-unit-tests
	+@$(SANITIZED_MAKE) run-script-tests
	+@$(MAKE) test-pins ONLY=

test-unit:
	+@$(SANITIZED_MAKE) run-unit-tests

test-scripts:
	+@$(SANITIZED_MAKE) run-script-tests

# The same unit tests at their full counts, optimised and without sanitizers.
test-long:
	@FLIPCADE_TEST_LONG=1 $(MAKE) run-unit-tests

run-unit-tests: $(addprefix run-unit/,$(CHOSEN_TESTS))

run-unit/%: $(BUILD)/tests/%
	@$(TEST_RUNNER) $< >$<.log 2>&1 || { cat $<.log; echo "FAILED $*"; exit 1; }
	@grep -v -E '^\[( RUN|  +OK|=+\] .*Running)' $<.log | sed 's|^\[=*\]|& $*:|'

# More workers than cores, since the tests of linked play mostly wait.
run-script-tests: $(BUILD)/flipcade
	@FLIPCADE=$(abspath $<) $(PYTHON) -B -m pytest -q -p no:cacheprovider \
		$(if $(ONLY),-k '$(ONLY)',-n 6) tests/scripts

$(BUILD)/tests/%: $(BUILD)/obj/tests/unit/%.o $(ARCHIVE)
	@mkdir -p $(@D)
	@$(LINK) $(TEST_LDFLAGS) -o $@ $(filter %.o,$^) $(ARCHIVE) $(LIBRARY_LIBS) -lcmocka
