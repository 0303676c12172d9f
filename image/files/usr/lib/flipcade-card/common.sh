#!/bin/sh
# shellcheck disable=SC2034 # the scripts that read this use its names
export PATH=/usr/sbin:/usr/bin
run=/run/flipcade-card kept=/var/lib/flipcade-card

# Usage: keep FILE TEXT
keep() {
	echo "$2" >"$1.new" && sync "$1.new" && mv "$1.new" "$1"
}
