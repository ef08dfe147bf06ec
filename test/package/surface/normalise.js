import fs from 'node:fs';
import path from 'node:path';

/** Keys whose value depends on the clock, the disk or the daemon's version. */
const VOLATILE = /At$|^(time|day|freeBytes|expiresInMs|seededSeconds|etaSeconds)$/;

const REPLACEMENTS = [
  [/127\.0\.0\.1:\d{5}/g, '127.0.0.1:<port>'],
  [/\b([dpr])-[0-9a-f]{12}\b/g, '$1-<id>'],
  [/\b[0-9a-f]{48}\b/g, '<token>'],
  [/(?<=\/confirm |\/abort |STEWARD_(CONFIRM|ABORT)_|^)[2-9BCDFGHJKMNPQRSTVWXZ]{8}\b/g, '<code>'],
  [/\d{4}-\d\d-\d\dT[\d:.]+Z/g, '<time>'],
  // Every size that the calls choose is under 1 GB. The exception is the example in the complaint about a size.
  [/\b(?!20 GB(, |、)1500)[\d.]+ ([GT]B|(giga|tera)bytes?)/g, '<free space>'],
  [/(?<=version |版本 )\d+(\.\d+)+/g, '<version>'],
  // Versions of Transmission may disagree on the ratio of a torrent with no data.
  [/(?<=ratio )(unknown|0\.00)|(?<=分享率 )(未知|0\.00)/g, '<unknown or 0.00>'],
  [/ECONNRESET|EPIPE/g, '<errno>'],
];

/** Replaces what differs from run to run, and gives plain JSON. */
export function normalise(answers, { daemon, pack }) {
  const { version } = JSON.parse(fs.readFileSync(path.join(pack, 'package.json'), 'utf8'));
  const replace = (key, value) => {
    if (VOLATILE.test(key) && (value === null || typeof value !== 'object')) return '<varies>';
    if (key === 'ratio' && (value === null || value === 0)) return '<null or 0>';
    // A run that passes midnight has a second day.
    if (key === 'samples') return value.slice(0, 1);
    if (value === version) return '<version>';
    if (typeof value !== 'string') return value;
    const text = value.replaceAll(daemon.dataDir, '<downloads>');
    return REPLACEMENTS.reduce((changed, [pattern, mark]) => changed.replace(pattern, mark), text);
  };
  return JSON.parse(JSON.stringify(answers, replace));
}
