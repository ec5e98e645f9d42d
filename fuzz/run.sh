#!/bin/sh
# Fuzzes one parser, starting from its samples: fuzz/run.sh link|method|save|suspend|work [SECONDS]
set -eu
cd "$(dirname "$0")"
samples=$(ls ../crates/*/tests/*/samples/"$1".txt)
mkdir -p "corpus/$1"
awk -v to="corpus/$1/sample-" '{ printf "%s", $0 > (to NR); close(to NR) }' "$samples"
grep -oE '[a-z][a-z-]+[=;]?|%[0-9A-F]{2}' "$samples" | sort -u | sed 's/.*/"&"/' > "corpus/$1.dict"

# The crates forbid unsafe code, so no sanitizer is needed, nor the nightly compiler it takes.
cargo fuzz run --fuzz-dir . --sanitizer none --debug-assertions --release "$1" -- \
    -dict="corpus/$1.dict" -max_total_time="${2:-600}" -max_len=9000 \
    -timeout=25 -rss_limit_mb=512 -print_final_stats=1
