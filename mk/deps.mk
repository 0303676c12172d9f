# `make deps` installs what debian/control lists. Named with other targets, as in `make deps test`,
# it goes first and adds the build profiles that those targets need.

GOALS = $(MAKECMDGOALS)
DESKTOP := $(DISPLAY)$(WAYLAND_DISPLAY)
needed_by = $(if $(filter $(2),$(GOALS)),$(1))
comma := ,

PROFILES = $(call needed_by,pkg.flipcade.vm,test-vm test-emulators test-debian vm-image soak% bench%) \
	$(call needed_by,pkg.flipcade.arm,test-arm $(if $(filter-out $(NATIVE_ARCH),$(ARCH)),%deb)) \
	$(call needed_by,pkg.flipcade.lint,lint%) \
	$(call needed_by,pkg.flipcade.xvfb,test-window) \
	$(call needed_by,pkg.flipcade.bench,bench% lint%) \
	$(call needed_by,pkg.flipcade.fuzz,fuzz% soak%) \
	$(call needed_by,pkg.flipcade.window,%window bench% lint% $(if $(DESKTOP),deps)) \
	$(if $(filter test% lint% soak% bench%,$(GOALS)),,$(call needed_by,nocheck,install%))
PROFILE_LIST = $(subst $() ,$(comma),$(strip $(PROFILES)))

.PHONY: deps install-deps
deps:
	@:

install-deps:
	@dpkg-checkbuilddeps -P "$(PROFILE_LIST)" 2>/dev/null || { $(SUDO) apt-get update; \
		$(SUDO) apt-get build-dep -y --no-install-recommends -P "$(PROFILE_LIST)" ./; }

# Make remakes an included file before any target and then reads the Makefile afresh, so the other
# targets see the libraries that have just been installed.
ifeq ($(filter deps,$(MAKECMDGOALS))$(MAKE_RESTARTS),deps)
include $(BUILD)/deps.mk
$(BUILD)/deps.mk: install-deps
	@mkdir -p $(@D) && touch $@
endif
