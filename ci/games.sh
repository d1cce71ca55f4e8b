#!/usr/bin/env bash
# What ci/pygame and ci/engines share. It is sourced at the root of the repository, after ci/common.sh.
#
# RAMPCHECK names an executable to use in place of a fresh build, and SEED another seed than 1.

[[ -n ${RAMPCHECK:-} ]] || cargo build --quiet
rampcheck=${RAMPCHECK:-target/debug/rampcheck}
found=target/games/found
export PYTHONDONTWRITEBYTECODE=1

# Installs an example's packages, and puts the Python that has them on the path.
use_python() {
  [[ -d target/games/venv ]] || python3 -m venv target/games/venv
  PATH=$PWD/target/games/venv/bin:$PATH
  pip install --quiet --disable-pip-version-check -r "$1/requirements.txt"
}

# Prints the JSON report of a hunt that must end with the status $1.
hunt() {
  local status=0 report
  report=$("$rampcheck" hunt --json --seed "${SEED:-1}" --game "${@:2}") || status=$?
  [[ $status == "$1" ]] || fail "status $status, not $1, from ${*:2}: $(jq .failure <<<"$report")"
  echo "$report"
}

# Usage: finds INVARIANT MOST-CELLS GAME [OPTION...]
# A hunt breaks that invariant, and shrinks the case to a small one that fails again when checked.
finds() {
  local report status=0
  report=$(hunt 1 "${@:3}" --cases 2000 --out "$found")
  jq --exit-status --raw-output --arg invariant "$1" --argjson cells "$2" --arg game "${*:3}" '.failure
    | if .invariant == $invariant and .cells <= $cells and .steps <= 6
      then "ok: \($game) breaks \(.invariant), in \(.steps) steps on \(.cells) cells"
      else "FAILED: \($game) should break \($invariant) on at most \($cells) cells: \(.)\n" | halt_error end' <<<"$report"
  "$rampcheck" check "$(jq -r .failure.case <<<"$report")" --game "${@:3}" --out "$found" >/dev/null || status=$?
  [[ $status == 1 ]] || fail "its case gives status $status when checked"
}

# Usage: passes CASES INVARIANTS GAME [OPTION...]
# A hunt finds nothing, and at least that many invariants had something to check.
passes() {
  local report
  report=$(hunt 0 "${@:3}" --cases "$1")
  jq --exit-status --raw-output --argjson least "$2" --arg game "${*:3}" '
    [.invariants[] | select(.checked > 0) | .name] as $checked
    | if ($checked | length) >= $least
      then "ok: \($game) passes \($checked | length) invariants in \(.cases) cases"
      else "FAILED: \($game) was held only to \($checked)\n" | halt_error end' <<<"$report"
}
