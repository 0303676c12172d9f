# `make test-debian` builds and runs the unit tests on the next Debian release; SUITE names another.

SUITE ?= trixie

.PHONY: test-debian
test-debian:
	@tools/test-in-debian $(SUITE)
