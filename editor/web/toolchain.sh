#!/bin/sh
# Runs a command with a Rust that can build for the web: the usual one if rustup can add the target, or else conda-forge's.
set -eu
own="${CARGO_TARGET_DIR:-$(cd "$(dirname "$0")/../.." && pwd)/target}/wasm-toolchain"
if [ ! -d "$own" ] && ! rustup target add wasm32-unknown-unknown; then
  echo "rustup has no wasm32-unknown-unknown, so it is fetched from conda-forge into $own." >&2
  micromamba create -y -q -p "$own" -c conda-forge rust=1.96 rust-std-wasm32-unknown-unknown=1.96
fi
PATH="$own/bin:$PATH" exec "$@"
