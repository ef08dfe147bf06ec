#!/bin/bash
# Prints the folder of a Python environment with qbit-manage. The first run installs it, and a second one waits for that.
set -euo pipefail

VERSION=4.14.0
root=${XDG_CACHE_HOME:-$HOME/.cache}/torrent-steward/qbit-manage-$VERSION

mkdir -p "$(dirname "$root")"
exec 9> "$root.lock"
flock 9
if [ ! -e "$root/.ready" ]; then
  echo "Installing into $root" >&2
  python3 -m venv --clear "$root" >&2
  "$root/bin/python" -m pip install --quiet --disable-pip-version-check "qbit-manage==$VERSION" >&2
  touch "$root/.ready"
fi
echo "$root"
