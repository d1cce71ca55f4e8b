#!/usr/bin/env bash
# What the scripts share. It is sourced at the root of the repository.

fail() {
  echo "FAILED: $*" >&2
  exit 1
}

apt_install() {
  local apt=(env DEBIAN_FRONTEND=noninteractive apt-get -qq)
  [[ $EUID == 0 ]] || apt=(sudo "${apt[@]}")
  "${apt[@]}" update
  "${apt[@]}" install -y --no-install-recommends "$@" >/dev/null
}
