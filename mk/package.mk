# `make deps` installs what debian/control lists. Named with other targets, as in `make deps test`,
# it goes first and adds the build profiles that those targets need.

GOALS = $(MAKECMDGOALS)
DESKTOP := $(DISPLAY)$(WAYLAND_DISPLAY)
needed_by = $(if $(filter $(2),$(GOALS)),$(1))
comma := ,
IMAGE_GOALS := image test-image bench-image

PROFILES = $(call needed_by,pkg.flipcade.vm,test-vm test-emulators test-upgrade test-debian vm-image soak% bench%) \
	$(call needed_by,pkg.flipcade.arm,test-arm bench bench-frames $(IMAGE_GOALS) $(if $(filter-out $(NATIVE_ARCH),$(ARCH)),%deb)) \
	$(call needed_by,pkg.flipcade.image,$(IMAGE_GOALS)) \
	$(call needed_by,pkg.flipcade.card,test-image bench-image) \
	$(if $(findstring $(CLANG),$(CC)),pkg.flipcade.clang) \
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

# `make install` honours PREFIX and DESTDIR. `make deb` builds the package, with ARCH=arm64 or
# ARCH=armhf for another machine; `make install-deb` also installs it here.

PREFIX ?= /usr/local
SUDO := $(if $(filter 0,$(shell id -u)),,sudo)
CONFIG_SAMPLE := flipcade.ini
ARCH ?= $(NATIVE_ARCH)
NATIVE_ARCH = $(shell dpkg --print-architecture)
DEB = $(BUILD)/deb/flipcade_$(VERSION)_$(ARCH).deb
INSTALLED = $(DESTDIR)$(PREFIX)

.PHONY: install install-program install-system deb install-deb dist

install: install-program install-system
ifeq ($(DESTDIR),)
	@echo 'To start the cabinet at every boot: sudo systemctl enable flipcade && sudo reboot'
endif

install-program: $(BUILD)/flipcade
	@install -D $< $(INSTALLED)/bin/flipcade
	@install -D -t $(INSTALLED)/libexec/flipcade systemd/after-exit systemd/mount-stick \
		systemd/share-stick
	@install -D -m 644 -t $(INSTALLED)/share/man/man1 docs/flipcade.1
	@install -d $(INSTALLED)/share/flipcade
	@sed -E 's/^([[:alnum:]])/; \1/' $(CONFIG_SAMPLE) >$(INSTALLED)/share/flipcade/flipcade.ini
	@test -e $(DESTDIR)/etc/flipcade.ini || \
		install -D -m 644 $(CONFIG_SAMPLE) $(DESTDIR)/etc/flipcade.ini

# In a package, debhelper and dpkg do this part. Version 1.0.0 installed run-program as a file.
install-system:
	@install -D -m 644 -t $(INSTALLED)/lib/systemd/system systemd/*.service systemd/*.socket systemd/*.path
	@sed -i '/^Exec/s|/usr/|$(PREFIX)/|' $(INSTALLED)/lib/systemd/system/flipcade*.service
	@rm -f $(INSTALLED)/libexec/flipcade/run-program
	@install -D -m 644 systemd/flipcade.sysusers $(INSTALLED)/lib/sysusers.d/flipcade.conf
	@install -D -m 644 systemd/flipcade.rules $(INSTALLED)/lib/udev/rules.d/60-flipcade.rules
	@sed -i 's|/usr/libexec/|$(PREFIX)/libexec/|' $(INSTALLED)/lib/udev/rules.d/60-flipcade.rules
ifeq ($(DESTDIR),)
	@-systemd-sysusers $(INSTALLED)/lib/sysusers.d/flipcade.conf
	@-if [ -d /run/systemd/system ]; then systemctl daemon-reload; fi
endif

# Built in a copy, since dpkg-buildpackage writes beside the source. `make test` runs the tests.
deb:
	@rm -rf $(BUILD)/deb/$(ARCH) && mkdir -p $(BUILD)/deb/$(ARCH)
	@tar -c --exclude=./build --exclude=./$(BUILD) --exclude=.git . | tar -x -C $(BUILD)/deb/$(ARCH)
	@$(if $(filter $(ARCH),$(NATIVE_ARCH)),,SYSROOT=$$(tools/make-sysroot $(ARCH)) &&) \
		cd $(BUILD)/deb/$(ARCH) && env -u MAKEFLAGS -u MAKELEVEL SYSROOT="$$SYSROOT" \
		DEB_BUILD_OPTIONS='nocheck noautodbgsym terse' \
		dpkg-buildpackage --build=binary --no-sign --no-check-builddeps --no-pre-clean \
		--host-arch $(ARCH) --build-profiles=nocheck
	@echo "Built $(DEB)"

install-deb: deb
	$(SUDO) apt-get install -y --reinstall -o Dpkg::Options::=--force-confold $(abspath $(DEB))
	@echo 'Installed. The next boot lands in the selector: sudo reboot'

dist:
	@mkdir -p $(BUILD)
	@git archive --prefix=flipcade-$(VERSION)/ -o $(BUILD)/flipcade-$(VERSION).tar.gz HEAD
	@echo "Built $(BUILD)/flipcade-$(VERSION).tar.gz"
