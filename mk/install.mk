# `make install` honours PREFIX and DESTDIR. `make deb` builds the package, with ARCH=arm64 or
# ARCH=armhf for another machine; `make install-deb` also installs it here.

PREFIX ?= /usr/local
SUDO := $(if $(filter 0,$(shell id -u)),,sudo)
CONFIG_SAMPLE := flipcade.ini
ARCH ?= $(NATIVE_ARCH)
NATIVE_ARCH = $(shell dpkg --print-architecture)
DEB = $(BUILD)/deb/flipcade_$(VERSION)_$(ARCH).deb
INSTALLED = $(DESTDIR)$(PREFIX)

.PHONY: install install-program install-system deb install-deb

install: install-program install-system
ifeq ($(DESTDIR),)
	@echo 'To start the cabinet at every boot: sudo systemctl enable flipcade && sudo reboot'
endif

install-program: $(BUILD)/flipcade
	@install -D $< $(INSTALLED)/bin/flipcade
	@install -D -t $(INSTALLED)/libexec/flipcade systemd/after-exit $(BUILD)/run-program
	@install -D -m 644 -t $(INSTALLED)/share/man/man1 docs/flipcade.1
	@install -d $(INSTALLED)/share/flipcade
	@sed -E 's/^([[:alnum:]])/; \1/' $(CONFIG_SAMPLE) >$(INSTALLED)/share/flipcade/flipcade.ini
	@test -e $(DESTDIR)/etc/flipcade.ini || \
		install -D -m 644 $(CONFIG_SAMPLE) $(DESTDIR)/etc/flipcade.ini

# In a package, debhelper does this part.
install-system:
	@install -D -m 644 -t $(INSTALLED)/lib/systemd/system systemd/*.service systemd/*.socket
	@sed -i '/^Exec/s|/usr/|$(PREFIX)/|' $(INSTALLED)/lib/systemd/system/flipcade*.service
	@install -D -m 644 systemd/flipcade.sysusers $(INSTALLED)/lib/sysusers.d/flipcade.conf
	@install -D -m 644 systemd/flipcade.rules $(INSTALLED)/lib/udev/rules.d/60-flipcade.rules
ifeq ($(DESTDIR),)
	@-systemd-sysusers $(INSTALLED)/lib/sysusers.d/flipcade.conf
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
