import { createHash, pbkdf2Sync, randomBytes } from 'node:crypto';
import { appendFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

export interface Profile {
  dir: string;
  dataDir: string;
  port: number;
  peerPort: number;
  /** Where Deluge's web page reaches its daemon, and rTorrent's SCGI port. */
  corePort: number;
  username: string;
  /** Empty switches authentication off. */
  password: string;
  apiKey: string | undefined;
}

/** Writes the settings for a qBittorrent that talks to loopback only, and gives its arguments. */
function writeQbittorrentProfile(profile: Profile): string[] {
  const salt = randomBytes(16);
  const hash = pbkdf2Sync(profile.password || 'unused', salt, 100_000, 64, 'sha512');
  const folder = join(profile.dir, 'qBittorrent', 'config');
  mkdirSync(folder, { recursive: true });
  // Newer builds migrate these keys to their own layout, since the migration version is 4.5's.
  const settings = String.raw`[Meta]
MigrationVersion=4
[LegalNotice]
Accepted=true
[Network]
PortForwardingEnabled=false
[BitTorrent]
Session\DefaultSavePath=${JSON.stringify(profile.dataDir)}
Session\InterfaceAddress=127.0.0.1
Session\Port=${profile.peerPort}
Session\BTProtocol=TCP
Session\DHTEnabled=false
Session\LSDEnabled=false
Session\PeXEnabled=false
Session\QueueingSystemEnabled=false
Session\RefreshInterval=500
[Preferences]
Advanced\updateCheck=false
Connection\ResolvePeerCountries=false
General\Locale=en
WebUI\Address=127.0.0.1
WebUI\Port=${profile.port}
WebUI\UseUPnP=false
WebUI\LocalHostAuth=${profile.password !== ''}
WebUI\Username=${profile.username}
WebUI\Password_PBKDF2="@ByteArray(${salt.toString('base64')}:${hash.toString('base64')})"
${profile.apiKey ? String.raw`WebUI\APIKey=${profile.apiKey}` : ''}
`;
  writeFileSync(join(folder, 'qBittorrent.conf'), settings);
  return [`--profile=${profile.dir}`];
}

/** Writes the settings for a Transmission that talks to loopback only, and gives its arguments. */
function writeTransmissionProfile(profile: Profile): string[] {
  const settings = {
    'download-dir': profile.dataDir,
    'bind-address-ipv4': '127.0.0.1',
    'bind-address-ipv6': '::1',
    'peer-port': profile.peerPort,
    'dht-enabled': false,
    'lpd-enabled': false,
    'pex-enabled': false,
    'utp-enabled': false,
    'port-forwarding-enabled': false,
    'blocklist-enabled': false,
    'download-queue-enabled': false,
    'rpc-bind-address': '127.0.0.1',
    'rpc-port': profile.port,
    'rpc-authentication-required': profile.password !== '',
    'rpc-username': profile.username,
    'rpc-password': profile.password,
  };
  writeFileSync(join(profile.dir, 'settings.json'), JSON.stringify(settings, null, 2));
  return ['--foreground', '--config-dir', profile.dir];
}

/** Writes the settings for a Deluge that talks to loopback only, and gives the arguments of its two programs. */
function writeDelugeProfile({ dir, dataDir, port, peerPort, corePort, password }: Profile): string[][] {
  const write = (name: string, version: number, settings: object): void =>
    writeFileSync(join(dir, name), JSON.stringify({ file: version, format: 1 }) + JSON.stringify(settings));
  const off = ['dht', 'lsd', 'utpex', 'upnp', 'natpmp', 'new_release_check', 'send_info', 'random_port'];
  write('core.conf', 1, {
    ...Object.fromEntries(off.map((key) => [key, false])),
    download_location: dataDir,
    daemon_port: corePort,
    listen_interface: '127.0.0.1',
    listen_ports: [peerPort, peerPort],
    max_active_downloading: -1,
    max_active_seeding: -1,
    max_active_limit: -1,
    enabled_plugins: ['Label'],
  });
  const [salt, corePassword] = [randomBytes(20).toString('hex'), randomBytes(20).toString('hex')];
  writeFileSync(join(dir, 'auth'), `localclient:${corePassword}:10\n`);
  write('hostlist.conf', 3, { hosts: [['local', '127.0.0.1', corePort, 'localclient', corePassword]] });
  const hash = createHash('sha1').update(salt).update(password).digest('hex');
  write('web.conf', 2, { pwd_salt: salt, pwd_sha1: hash, first_login: false });
  const common = ['--do-not-daemonize', '--config', dir, '--loglevel', 'none'];
  return [common, [...common, '--interface', '127.0.0.1', '--port', String(port)]];
}

/** Gives the arguments for an aria2 that talks to loopback only, seeds for ever, and remembers its list. */
function writeAria2Profile({ dir, dataDir, port, peerPort, password }: Profile): string[] {
  const list = join(dir, 'session');
  appendFileSync(list, '');
  const off = ['enable-dht', 'enable-dht6', 'bt-enable-lpd', 'enable-peer-exchange', 'show-console-readout'];
  const settings = {
    ...Object.fromEntries(off.map((key) => [key, false])),
    ...(password && { 'rpc-secret': password }),
    'rpc-listen-port': port,
    'listen-port': peerPort,
    interface: '127.0.0.1',
    dir: dataDir,
    'input-file': list,
    'save-session': list,
    'force-save': true,
    'seed-ratio': 0,
    'max-concurrent-downloads': 1000,
    'summary-interval': 0,
  };
  return ['--no-conf', '--enable-rpc', ...Object.entries(settings).map(([key, value]) => `--${key}=${value}`)];
}

/** Writes the settings for an rTorrent that talks to loopback only, and for an nginx in front of it, as a seedbox has. */
function writeRtorrentProfile({ dir, dataDir, port, peerPort, corePort, username, password }: Profile): string[][] {
  const write = (name: string, content: string): string => (writeFileSync(join(dir, name), content), join(dir, name));
  mkdirSync(join(dir, 'session'), { recursive: true });
  const settings = `system.daemon.set = true
session.path.set = ${JSON.stringify(join(dir, 'session'))}
session.use_lock.set = false
directory.default.set = ${JSON.stringify(dataDir)}
network.bind_address.set = 127.0.0.1
network.port_range.set = ${peerPort}-${peerPort}
network.scgi.open_port = 127.0.0.1:${corePort}
dht.mode.set = off
protocol.pex.set = false
`;
  const login = `auth_basic seedbox; auth_basic_user_file "${write('users', `${username}:{PLAIN}${password}\n`)}";`;
  const front = `daemon off; master_process off; pid nginx.pid; events {}
http {
  access_log off; client_max_body_size 0;
  ${['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map((each) => `${each}_temp_path ${each};`).join(' ')}
  server {
    listen 127.0.0.1:${port};
    location / { return 404; }
    location ~ ^/(RPC2|rutorrent/plugins/httprpc/action.php)$ {
      ${password && login}
      scgi_param SCGI 1; scgi_param CONTENT_TYPE $content_type; scgi_pass 127.0.0.1:${corePort};
    }
  }
}`;
  return [
    ['-n', '-o', `import=${write('rtorrent.rc', settings)}`],
    ['-p', dir, '-e', 'stderr', '-c', write('nginx.conf', front)],
  ];
}

/** Each writes a client's settings, and gives the arguments for each of its programs. */
export const PROFILES = {
  qbittorrent: (profile: Profile) => [writeQbittorrentProfile(profile)],
  transmission: (profile: Profile) => [writeTransmissionProfile(profile)],
  deluge: writeDelugeProfile,
  aria2: (profile: Profile) => [writeAria2Profile(profile)],
  rtorrent: writeRtorrentProfile,
};
