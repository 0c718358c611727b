#!/usr/bin/env bash
# Writes the reports of the shipped analyses into this folder. With --check, writes nothing and fails if one is stale.
set -euo pipefail
cd "$(dirname "$0")/.."
cargo build --release --locked --quiet
skillratio="${CARGO_TARGET_DIR:-target}/release/skillratio"
out=reports
if [[ "${1:-}" == --check ]]; then
  out=$(mktemp -d)
  trap 'rm -rf "$out"' EXIT
fi

# Yahtzee has no F, and so no S to report.
files=$(ls analyses/*.toml | grep -v /yahtzee.toml)
for file in $files; do
  "$skillratio" report "$file" --output "$out/$(basename "$file" .toml).md"
done
"$skillratio" report analyses/thirties.toml --output "$out/thirties.html"
"$skillratio" compare $files --output "$out/comparison.md"
"$skillratio" compare $files --output "$out/comparison.svg"

if ! diff --recursive --unified=0 --exclude=regenerate.sh reports "$out"; then
  echo "The reports are stale. Run reports/regenerate.sh and commit the result." >&2
  exit 1
fi
