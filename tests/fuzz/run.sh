#!/usr/bin/env bash
# Fuzzes one target: run.sh content|formula|script|edit|pack [SECONDS]. It needs cargo-fuzz and halfgrid on the PATH.
# The corpus is seeded from the sample and the manual, and stays in tests/fuzz/corpus for the next run.
set -euo pipefail
cd "$(dirname "$0")/.."
target="$1"
corpus="fuzz/corpus/$target"
mkdir -p "$corpus"

# Writes each fenced example of one language in the given pages as a file of the corpus.
examples() {
  awk -v fence="\`\`\`$1" -v to="$corpus/example-" \
    '$0 == fence { n++; on = 1; next } /^```/ { on = 0 } on { print > (to n) }' "${@:2}"
}

case "$target" in
  content)
    examples json ../compiler/codes.md
    halfgrid inspect ../content | tr -d ' \n' > "$corpus/sample"
    ;;
  formula)
    grep -rhoP '"(amount|expr|script|damage)": "\K[^"]+' ../content ../compiler/codes.md | split -l 1 - "$corpus/sample-"
    ;;
  script)
    examples hgs ../docs/scripts.md
    cp ../content/scripts/*.hgs "$corpus"
    grep -hoP '\("\K[A-Z*][A-Z_]*\*?[^"]+' scripts.rs | split -l 1 - "$corpus/test-"
    ;;
  edit)
    examples json ../compiler/codes.md
    printf '// a\r\n{ "k": [1, /* b */ { "j": 2.0, }, // c\r\n], "l": {} }\0[{ "j": 3 }, 1]' > "$corpus/comments"
    ;;
  pack)
    halfgrid build ../content --strip -o "$corpus/sealed"
    head -c -32 "$corpus/sealed" > "$corpus/sample"
    ;;
esac

# The dictionary is every word of the schema and of the script manual.
{
  grep -oP '"[a-z_0-9]+"' ../schemas/content.schema.json
  # shellcheck disable=SC2016 # The backticks are Markdown's.
  grep -oP '`\K[][A-Za-z_%&<>=@*]+(?=[`#:(])|\b[A-Z_]{2,}\*' ../docs/scripts.md | sed 's/.*/"&"/'
  printf '"%s"\n' wisp enraged dazed stomp trap 'SHAKE*' '[%level:' '[%atk%]' '%]' // '/*' '*/' 9223372036854775807
} | sort -u > fuzz/corpus/words

# None of the fuzzed code is unsafe, so a sanitizer would only slow it down. Overflow checks stay on.
RAYON_NUM_THREADS=1 cargo fuzz run --fuzz-dir fuzz --sanitizer none "$target" "$corpus" -- \
  -dict=fuzz/corpus/words -max_total_time="${2:-600}" -timeout=10 -rss_limit_mb=1024 -print_final_stats=1
