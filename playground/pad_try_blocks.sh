#!/usr/bin/env bash
# Puts a `nop` before each edge of a `try` block in that WebAssembly file.
#
# WebKit's interpreter takes an exception to come from the instruction after the call (its bugs
# 299629 and 305148). So without this, one from the last call in a block would pass the `catch`.
set -euo pipefail

# The text has no place for the section that describes a library, and that must come first.
llvm-objcopy --only-section=dylink.0 "$1" "$1.padded"
header_bytes=8
wasm2wat --enable-exceptions "$1" | sed -E 's/^ *(try|catch|delegate)/nop &/' |
  wat2wasm --enable-exceptions - --output=- | tail -c +$((header_bytes + 1)) >>"$1.padded"
mv "$1.padded" "$1"
