# `make fuzz` runs libFuzzer on each parser under a memory cap; `make fuzz/levels` on one.

FUZZ_SECONDS ?= 5
FUZZERS := $(patsubst tests/fuzz/fuzz_%.c,%,$(wildcard tests/fuzz/fuzz_*.c))

.PHONY: fuzz fuzzers build-fuzzers
fuzz: $(addprefix fuzz/,$(FUZZERS))

fuzz/%: fuzzers
	@$(BUILD)/fuzz/fuzz_$* -max_total_time=$(FUZZ_SECONDS) -timeout=20 -rss_limit_mb=1024 \
		-malloc_limit_mb=64 -close_fd_mask=2 -artifact_prefix=$(BUILD)/fuzz/$*- \
		$(BUILD)/fuzz/corpus/$* >$(BUILD)/fuzz/$*.log 2>&1 || { tail -40 $(BUILD)/fuzz/$*.log; exit 1; }
	@echo "fuzz $*: $$(grep '^Done' $(BUILD)/fuzz/$*.log)"

fuzzers: $(BUILD)/flipcade
	@tests/fuzz/seed $< $(BUILD)/fuzz/corpus
	+@$(MAKE) BUILD=$(BUILD)/fuzz CC=clang CFLAGS='-O1 -g1 -Wno-missing-field-initializers' \
		PIXEL_CFLAGS=-fno-sanitize=fuzzer-no-link \
		EXTRA_CFLAGS='$(SANITIZE)' CPPFLAGS=-fsanitize=fuzzer-no-link build-fuzzers

build-fuzzers: $(addprefix $(BUILD)/fuzz_,$(FUZZERS))

$(BUILD)/fuzz_%: $(BUILD)/obj/tests/fuzz/fuzz_%.o $(ARCHIVE)
	@$(LINK) -fsanitize=fuzzer -o $@ $^ $(LIBRARY_LIBS)
