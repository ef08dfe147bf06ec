import { spawnSync } from 'node:child_process';
import { accessSync, constants, statSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** Homebrew has no formula for qBittorrent or Deluge without a window. */
const FORMULAS: Record<string, string | null> = {
  'transmission-daemon': 'transmission-cli',
  'qbittorrent-nox': null,
  deluged: null,
  'deluge-web': null,
  aria2c: 'aria2',
};

/** Debian's package, where it is not named after the program. */
const PACKAGES: Record<string, string> = { aria2c: 'aria2', 'locale-gen': 'locales' };

/** The full path of a program. Debian keeps some in /usr/sbin, which an ordinary user's PATH leaves out. */
export function findProgram(name: string): string | undefined {
  const folders = [...(process.env.PATH ?? '').split(delimiter).filter(Boolean), '/usr/sbin'];
  return folders.map((folder) => join(folder, name)).find(isRunnable);
}

/** Finds a program, installing it if need be. When it cannot be had, one line on stderr says what to install. */
export function ensureProgram(name: string): string | undefined {
  const present = findProgram(name);
  if (present) return present;
  const formula = FORMULAS[name] === undefined ? name : FORMULAS[name];
  let command = '';
  if (findProgram('apt-get')) {
    command = `sudo apt-get install ${PACKAGES[name] ?? name}`;
    installWithApt(PACKAGES[name] ?? name);
  } else if (formula && findProgram('brew')) {
    command = `brew install ${formula}`;
    succeeds(['brew', 'install', formula]);
  }
  const installed = findProgram(name);
  if (!installed) console.error(`Install ${name}${command && ` (${command})`}, then run this again.`);
  return installed;
}

// Debian starts a daemon's service on install unless policy-rc.d forbids it, and enables it for the next boot.
const APT_INSTALL = `
  policy=/usr/sbin/policy-rc.d
  if [ ! -e $policy ]; then
    trap 'rm -f $policy' EXIT
    trap 'exit 1' HUP INT TERM
    printf '#!/bin/sh\\nexit 101\\n' > $policy && chmod +x $policy
  fi
  export DEBIAN_FRONTEND=noninteractive
  fetch() { apt-get -o DPkg::Lock::Timeout=120 install -y --no-install-recommends "$1"; }
  fetch "$1" || { apt-get update; fetch "$1"; } || exit 1
  systemctl disable --now "$1" || update-rc.d "$1" disable || true`;

function installWithApt(name: string): void {
  const elevate = process.getuid?.() === 0 ? [] : ['sudo', '-n'];
  succeeds([...elevate, 'sh', '-c', APT_INSTALL, 'sh', name]);
}

function succeeds([program = '', ...args]: string[]): boolean {
  return spawnSync(program, args, { stdio: 'ignore', timeout: 600_000 }).status === 0;
}

function isRunnable(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}
