#!/bin/sh
# Unpacks the Pico SDK and TinyUSB from Debian 13's source packages into the folder given.
# apt runs on lists of its own here, so it needs no root and leaves the system's alone.
set -eu

target=$1
keyring=/usr/share/keyrings/debian-archive-keyring.gpg

give_up() {
  echo "Cannot fetch the Pico SDK: $1." >&2
  echo "Set PICO_SDK_PATH to a copy of SDK 2.1.1 with TinyUSB; see docs/building.md." >&2
  exit 1
}

command -v apt-get >/dev/null && [ -f $keyring ] || give_up "this system is not Debian"
. /etc/os-release
mirror=$(apt-get indextargets --no-release-info --format '$(RELEASE) $(COMPONENT) $(REPO_URI)' |
  awk -v release="${VERSION_CODENAME:-}" '$1 == release && $2 == "main" { print $3; exit }')
[ "$ID" = debian ] && [ -n "$mirror" ] || give_up "apt has no Debian mirror"

work=$(mktemp -d)
trap 'rm -rf "$work" "$target.part"' EXIT
mkdir -p "$work/lists/partial" "$work/cache" "$target.part"
echo "deb [signed-by=$keyring] $mirror trixie main" >"$work/sources.list"

private_apt() {
  (cd "$work" && apt-get -qq -o Dir::Etc::SourceList="$work/sources.list" \
    -o Dir::Etc::SourceParts=- -o Dir::State::Lists="$work/lists" -o Dir::Cache="$work/cache" \
    -o Acquire::Languages=none -o APT::Sandbox::User="$(id -un)" "$@")
}

echo "Fetching the Pico SDK from $mirror"
private_apt update || give_up "apt could not read the package list"
private_apt download pico-sdk-source/trixie tinyusb-source/trixie || give_up "the download failed"
for package in "$work"/*.deb; do dpkg-deb -x "$package" "$target.part"; done
rm -rf "$target"
mv "$target.part" "$target"
