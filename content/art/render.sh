#!/bin/sh
# Makes each emblem's PNG from its SVG. It needs rsvg-convert (Debian: librsvg2-bin).
set -eu
cd "$(dirname "$0")"
for source in *.svg; do
  rsvg-convert --width 128 --height 128 --output "${source%.svg}.png" "$source"
  echo "Wrote ${source%.svg}.png"
done
