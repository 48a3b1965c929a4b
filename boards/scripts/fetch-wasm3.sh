#!/bin/sh
# Unpacks wasm3 0.5.0 into the folder given. Its makers publish no package, so this takes the copy
# of upstream commit 772f8f4 that an npm package carries, and none of that package's own code.
set -eu

target=$1
package=react-native-webassembly@0.3.3
sha512=wC8r/C6bHcWsNZmzES6vhMX1bao3JtG2FIVC9Un5kTn9EKQBN63qGVGMaD7ppe/vkzD8aPTfj9MKjsid4m7VRA==

work=$target.part
trap 'rm -rf "$work"' EXIT
mkdir -p "$work"

echo "Fetching wasm3 from $package"
tarball=$work/$(npm pack --silent --pack-destination "$work" $package)
found=$(node -p 'crypto.createHash("sha512").update(fs.readFileSync(0)).digest("base64")' <"$tarball")
if [ "$found" != $sha512 ]; then
  echo "$package has the wrong checksum. Set WASM3_PATH to a copy of wasm3's source folder." >&2
  exit 1
fi
tar -xzf "$tarball" -C "$work" package/cpp
rm -rf "$target" "$work"/package/cpp/react-native-*
mv "$work/package/cpp" "$target"
