#!/bin/bash
# shellcheck disable=SC2034 # the scripts that read this use its names
# What the scripts that build the image share.

export LC_ALL=C.UTF-8 PATH=$PATH:/usr/sbin:/sbin
umask 022
IMAGE=$(dirname "$(realpath "${BASH_SOURCE[0]}")")
CACHE=${XDG_CACHE_HOME:-$HOME/.cache}/flipcade/image
LEFT_OUT=('path-exclude=/usr/share/doc/*' 'path-include=/usr/share/doc/*/copyright'
	'path-exclude=/usr/share/man/*' 'path-exclude=/usr/share/locale/*')

fail() {
	echo "make image: $*" >&2
	exit 1
}

# Shows what a command printed only if it fails.
quietly() {
	local output
	output=$("$@" 2>&1) || { tail -n 40 <<<"$output" >&2 && return 1; }
}

suite_of() {
	sed -n 's/^VERSION_CODENAME=//p' "$1/usr/lib/os-release"
}

# Usage: root_apt ROOT ARGUMENT...
# This machine's apt-get, with the sources, keys and installed packages of another root.
root_apt() {
	local root=$1 state
	shift
	state=$CACHE/apt-$(find "$root/etc/apt" -path '*/sources.list*' -type f -exec cat {} + |
		sort | sha256sum | cut -c1-12)
	mkdir -p "$state"/lists/partial "$CACHE/debs/partial"
	rm -rf "${state:?}/etc"
	cp -r "$root/etc/apt" "$state/etc"
	find "$state/etc" -path '*/sources.list*' -type f \
		-exec sed -Ei "s#(signed-by[=:] *)/#\\1$root/#I" {} +
	cat >"$state/apt.conf" <<-END
		#clear APT::Architectures;
		#clear APT::Update;
		APT { Architecture "arm64"; Architectures { "arm64"; }; Install-Recommends "no"; };
		APT::Sandbox::User "root";
		Acquire::Languages "none";
		Dir::Etc "$state/etc";
		Dir::Etc::TrustedParts "$state/keys";
		Dir::State { Lists "$state/lists"; status "$root/var/lib/dpkg/status"; };
		Dir::State::extended_states "$state/states";
		Dir::Cache "$state";
		Dir::Cache::Archives "$CACHE/debs";
		Debug::NoLocking "yes";
	END
	mkdir -p "$state/keys"
	for key in "$root"/etc/apt/trusted.gpg.d/*; do
		[ ! -f "$key" ] || cp "$key" "$state/keys/"
	done
	apt-get -qq -c "$state/apt.conf" "$@"
}

# Usage: fetch_for ROOT PACKAGE...
# Prints the path of each .deb that the root lacks for these packages. Each is downloaded once.
fetch_for() {
	local root=$1
	shift
	root_apt "$root" --download-only install "$@" >/dev/null 2>&1 ||
		{ root_apt "$root" update && root_apt "$root" --download-only install "$@"; } >&2 || return
	# Against an empty folder, apt names every file, whether or not it has been fetched.
	mkdir -p "$CACHE/empty/partial"
	root_apt "$root" -o Dir::Cache::Archives="$CACHE/empty" --print-uris install "$@" |
		awk -v folder="$CACHE/debs" '$1 !~ /^.file:/ { print folder "/" $2 }'
}

# Usage: index_modules FOLDER VERSION
# An older depmod looks only under /lib.
index_modules() {
	ln -s usr/lib "$1/lib"
	depmod -b "$1" "$2" 2>/dev/null
	rm "$1/lib"
}
