#!/bin/sh
# Builds the site: editor/web/build.sh [PACK]. It needs Rust, npm and xz. Without a pack, the site's game is the sample.
set -eu
pack=${1:+$(realpath "$1")}
cd "$(dirname "$0")/../.."
target="${CARGO_TARGET_DIR:-$PWD/target}"
work="$target/web" site="$target/site" modules=editor/web/node_modules

editor/web/toolchain.sh cargo build -p halfgrid-web --target wasm32-unknown-unknown --profile web --target-dir "$work" --locked
# The program and the script that loads it must come from one version.
version=$(cargo pkgid wasm-bindgen | sed 's/.*@//')
cargo install --quiet --debug --root "$work/tools" --bin wasm-bindgen wasm-bindgen-cli --version "$version"
npm install --prefix editor/web --no-package-lock --no-audit --no-fund --silent

"$work/tools/bin/wasm-bindgen" --target web --no-typescript --omit-default-module-path --remove-name-section \
  --out-dir "$work/bound" "$work/wasm32-unknown-unknown/web/halfgrid_web.wasm"
rm -rf "$site"
mkdir -p "$site/fonts"
xz --lzma2=preset=9e,lc=4,pb=0 <"$work/bound/halfgrid_web_bg.wasm" >"$site/program.bin"
build=$(cat "$site/program.bin" editor/web/page/* | cksum | cut -d' ' -f1)
"$modules/.bin/esbuild" editor/web/page/main.ts editor/web/page/worker.ts --bundle --format=esm --minify --log-level=warning \
  --outdir="$site" --loader:.ftl=text --alias:halfgrid_web="$work/bound/halfgrid_web.js" \
  --define:BUILD="\"$build\"" --define:PROGRAM_BYTES="$(wc -c <"$site/program.bin" | tr -d ' ')"
sed "s/BUILD/$build/" editor/web/page/index.html >"$site/index.html"
cp editor/web/page/style.css editor/icon.png "$site"
for file in public/static/Pretendard-Regular.otf public/static/Pretendard-Bold.otf LICENSE.txt; do
  cp "$modules/pretendard/dist/$file" "$site/fonts"
done
if [ -n "$pack" ]; then
  cp "$pack" "$site/game.hgpack"
else
  cargo run --quiet --locked --bin halfgrid -- build content --images -o "$site/game.hgpack"
fi
echo "Built the site in $site. Put that folder on any static host."
