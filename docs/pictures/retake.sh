#!/bin/sh
# Retakes the manual's pictures, by working the editor in a real window. It needs xvfb-run and a Korean font.
# With a folder, it also takes every page there at two sizes, dark and light, for looking over.
set -eu
cd "$(dirname "$0")/../.."
cargo build -p halfgrid-editor --example pictures --locked
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

take() {
  HOME=$(mktemp -d "$scratch/home.XXX") xvfb-run -a -s '-screen 0 1920x1080x24' \
    "${CARGO_TARGET_DIR:-target}/debug/examples/pictures" "$@"
}

LANGUAGE=ko take docs/pictures/tutorial.ko.txt docs/pictures/ko
export LANGUAGE=en
take docs/pictures/tutorial.txt docs/pictures
take docs/pictures/tour.txt "$scratch/tour"
for page in board review intent campaign changes columns; do
  cp -v "$scratch/tour/$page.png" docs/pictures
done
if [ $# -gt 0 ]; then
  for theme in dark light; do
    take docs/pictures/tour.txt "$1/small-$theme" 1280 720 "$theme"
    take docs/pictures/tour.txt "$1/large-$theme" 1920 1080 "$theme"
  done
fi
