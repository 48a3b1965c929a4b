#!/bin/sh
# Usage: licences.sh FOLDER PICO_SDK_PATH
# Gathers the notices that must travel with the firmware.
set -eu

folder=$1
sdk=$2

# Copies the first of some files that exists: Debian keeps licences apart from the sources.
licence() {
  name=$1
  shift
  for file in "$@"; do
    [ -f "$file" ] && cp "$file" "$folder/$name.txt" && return
  done
  echo "Cannot find the licence of $name among: $*" >&2
  exit 1
}

rm -rf "$folder"
mkdir -p "$folder"

compiler=$(dirname "$(command -v arm-none-eabi-gcc)")
licence pico-sdk "$sdk/../../share/doc/pico-sdk-source/copyright" "$sdk/LICENSE.TXT"
licence tinyusb "$sdk/../../share/doc/tinyusb-source/copyright" "$sdk/lib/tinyusb/LICENSE"
licence newlib /usr/share/doc/libnewlib-arm-none-eabi/copyright "$compiler/../license.txt"
licence assemblyscript node_modules/assemblyscript/LICENSE
licence assemblyscript-notice node_modules/assemblyscript/NOTICE
# wasm3 has the same MIT terms as Picomino, and the copy that is fetched lacks the file.
sed 's/^Copyright .*/Copyright (c) 2019 Steven Massey, Volodymyr Shymanskyy/' LICENSE \
  >"$folder/wasm3.txt"
