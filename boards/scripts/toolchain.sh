#!/bin/sh
# Makes sure that the C tools are installed. With "build", only those that build the firmware.
# With "browser", makes sure of Chromium instead, which the pages' tests drive.
# With "clang", only of what compiles a game written in C.
set -eu

missing=
need() {
  package=$1
  shift
  "$@" >/dev/null 2>&1 || missing="$missing $package"
}
# The compiler prints the bare name of a library that it cannot find.
has_arm_library() { [ -f "$(arm-none-eabi-gcc -print-file-name="$1")" ]; }
has_chromium() {
  [ -n "${CHROMIUM:-}" ] || command -v chromium || command -v chromium-browser || command -v google-chrome
}

find_missing() {
  missing=
  if [ "$scope" = browser ]; then
    need chromium has_chromium
    return
  fi
  if [ "$scope" != build ]; then
    need clang command -v clang
    need lld command -v wasm-ld
  fi
  [ "$scope" = clang ] && return
  need gcc-arm-none-eabi command -v arm-none-eabi-gcc
  need libnewlib-arm-none-eabi has_arm_library libc.a
  need libstdc++-arm-none-eabi-newlib has_arm_library libstdc++.a
  need cmake command -v cmake
  need ninja-build command -v ninja
  need python3 command -v python3
  [ "$scope" = build ] && return
  need gcc command -v gcc
  need libc6-dev gcc -E -include stdio.h -x c /dev/null
  need clang-format command -v clang-format
  need cppcheck command -v cppcheck
}

user_agrees() {
  [ -t 0 ] && command -v sudo >/dev/null || return 1
  printf 'Install them now with sudo apt-get? [y/N] ' >&2
  read -r answer
  case $answer in [yY] | [yY]es) ;; *) return 1 ;; esac
}

give_up() {
  echo "On Debian or Ubuntu, run: sudo apt-get install$missing" >&2
  echo "For other systems, see docs/building.md." >&2
  exit 1
}

scope=${1:-all}
find_missing
[ -z "$missing" ] && exit 0

echo "These tools are missing:$missing" >&2
command -v apt-get >/dev/null || give_up
if [ "$(id -u)" = 0 ]; then
  as_root=
elif user_agrees; then
  as_root=sudo
else
  give_up
fi
# One unreachable source fails the update, though the packages may still be had.
$as_root apt-get update -qq || true
$as_root env DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends $missing
find_missing
[ -z "$missing" ] || give_up
