#!/usr/bin/env bash
# Times `halfgrid check` beside ajv and Sourcemeta's CLI, which check only the schema: race.sh PROJECT.
# It needs hyperfine, npm and a release build.
set -euo pipefail
root="$(cd "$(dirname "$0")/../.." && pwd)"
tools="$root/target/peers"
npm install --prefix "$tools" --silent ajv-cli@5 @sourcemeta/jsonschema
PATH="$tools/node_modules/.bin:$root/target/release:$PATH"
# The program itself, since npm's wrapper takes time of its own.
SOURCEMETA="$tools/node_modules/@sourcemeta/jsonschema/build/github-releases/jsonschema-$(uname -s | tr '[:upper:]' '[:lower:]')-$(uname -m)"
cd "$1"
export SOURCEMETA SCHEMA="$root/schemas/content.schema.json" PACK="$tools/race.hgpack"
hyperfine --warmup 1 --runs 10 \
  "halfgrid check" \
  "halfgrid build -o \"\$PACK\"" \
  "ajv --spec=draft2020 -s \"\$SCHEMA\" -d '**/*.json'" \
  "\"\$SOURCEMETA\" validate --fast \"\$SCHEMA\" ."
