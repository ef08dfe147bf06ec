#!/bin/bash
# Usage: debian-root.sh SUITE
# Prints the path of a Debian root that holds that suite's torrent clients, and for trixie ntfy. The first run builds it, which needs
# debootstrap and root (or sudo without a password). Later runs add what is missing, also after an interrupted build.
set -euo pipefail

suite=${1:-}
if [[ ! $suite =~ ^[a-z]+$ ]]; then
  echo 'Usage: debian-root.sh SUITE (such as trixie or forky)' >&2
  exit 2
fi
cache=${XDG_CACHE_HOME:-$HOME/.cache}/torrent-steward
root=$cache/$suite
packages='qbittorrent-nox transmission-daemon'
if [ "$suite" = trixie ]; then packages+=' aria2 deluged deluge-web ntfy'; fi

# Mounts are private to each step, so none outlives a killed build, and removing the folder cannot reach through one.
privileged() {
  if [ "$(id -u)" = 0 ]; then unshare --mount "$@"; else sudo -n unshare --mount "$@"; fi
}

installed() {
  local states
  states=$(dpkg-query --admindir="$root/var/lib/dpkg" --show --showformat='${db:Status-Status}\n' $packages 2> /dev/null) &&
    [ "$(sort -u <<< "$states")" = installed ]
}

build() {
  if [ ! -e "$root/.bootstrapped" ]; then
    local mirror
    mirror=${DEBIAN_MIRROR:-$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | sed -n 1p)}
    privileged rm -rf --one-file-system "$root"
    # An older debootstrap does not know newer suites by name; they all share the script for sid.
    privileged debootstrap --variant=minbase "$suite" "$root" "${mirror:-http://deb.debian.org/debian}" sid
    privileged touch "$root/.bootstrapped"
  fi
  privileged sh -ec 'mount -t proc proc "$1/proc"; exec chroot "$1" sh -ec "$2" sh "$3"' sh "$root" '
    packages=$1
    rm -f /.ready
    printf "#!/bin/sh\nexit 101\n" > /usr/sbin/policy-rc.d
    chmod +x /usr/sbin/policy-rc.d
    export DEBIAN_FRONTEND=noninteractive
    dpkg --configure -a
    fetch() { apt-get install -y --no-install-recommends $packages; }
    # The lists from debootstrap serve, unless the build is resumed after the mirror has moved on.
    fetch || { apt-get update; fetch; }
    apt-get clean
    touch /.ready' "$packages"
}

mkdir -p "$cache"
exec 9> "$root.lock"
flock 9
{ [ -e "$root/.ready" ] && installed; } || build >&2
echo "$root"
