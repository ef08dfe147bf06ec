import fs from 'node:fs';
import path from 'node:path';
import { HUB, QUOTA_BYTES } from './flow.js';

const ALARMING = /Uncaught|MaxListeners|(Type|Range|Reference)Error|Error stopping node|Close timed out|damaged/;

/** The torrents that a recorded request would delete, if it is a deletion. */
export function deletionIn({ path: route, body }) {
  if (route.endsWith('/torrents/delete')) {
    const form = new URLSearchParams(body);
    return { ids: form.get('hashes').split('|'), withFiles: form.get('deleteFiles') === 'true' };
  }
  if (body.includes('"core.remove_torrents"')) {
    const [ids, withFiles] = JSON.parse(body).params;
    return { ids, withFiles };
  }
  if (!/"torrent[-_]remove"/.test(body)) return undefined;
  const { params, arguments: args = params } = JSON.parse(body);
  return { ids: args.ids ?? ['all'], withFiles: args['delete-local-data'] ?? args.delete_local_data };
}

/** Holds what was asked, approved and acknowledged against what the daemons got. It trusts no record of the pack's. */
export class Judge {
  /** What went wrong, each once. */
  violations = new Set();
  counts = {};
  /** By id: a made torrent with its `client`, and what has become of it. */
  torrents = new Map();
  /** By id, from the answer `pending` on. */
  plans = new Map();
  /** Notices that were taken on while the disk was sound, and have not arrived. */
  owedNotices = new Set();
  #arrived = new Set();
  #diskChanges = 0;

  count(what, n = 1) {
    this.counts[what] = (this.counts[what] ?? 0) + n;
  }

  fail(check, detail) {
    const line = `${check}: ${detail}`;
    if (!this.violations.has(line)) console.error(`FAILED ${line}`);
    this.violations.add(line);
  }

  /** Call before the disk breaks, and after it is mended. */
  diskChanged() {
    this.#diskChanges += 1;
  }

  /** Gives a test for whether the disk has been sound since now. What a broken disk refused, a kill may lose. */
  watchDisk() {
    const before = this.#diskChanges;
    return () => before % 2 === 0 && before === this.#diskChanges;
  }

  /** An approval is good for one request for each of the plan's torrents. */
  approve(plan) {
    if (plan.isApproved) return;
    plan.isApproved = true;
    for (const torrent of plan.torrents) torrent.approvals.push(plan);
  }

  deletionSeen({ ids, withFiles }) {
    for (const id of ids) {
      const torrent = this.torrents.get(id) ?? { name: id, approvals: [] };
      const find = (choice) =>
        torrent.approvals.findIndex((plan) => plan.withFiles === choice && plan.status !== 'denied');
      // The inventory may keep files that were asked for, as when a download has only just begun.
      const at = find(withFiles) >= 0 ? find(withFiles) : find(true);
      if (at >= 0) torrent.approvals.splice(at, 1);
      else this.fail(torrent.wasDeleted ? 'repeated deletion' : 'unapproved deletion', torrent.name);
      torrent.wasDeleted = true;
      torrent.lostFiles ||= withFiles;
      this.count('deletions sent to a daemon');
    }
  }

  listSeen(client) {
    const torrents = client.listed.map(({ id }) => this.torrents.get(id));
    const usedBytes = torrents.reduce((sum, { sizeBytes }) => sum + sizeBytes, 0);
    if (usedBytes > QUOTA_BYTES && !client.isOver)
      this.fail(
        'exceeded quota',
        `${client.name} holds ${usedBytes} bytes: ${torrents.map(({ name }) => name).join()}`,
      );
    client.isOver = usedBytes > QUOTA_BYTES;
  }

  /** `isDurable` says that the disk was sound from the request to this answer. */
  outcomeSeen(plan, { status, code }, isDurable) {
    if (code === 'unknown_plan') return this.fail('lost', `the plan ${plan.id}`);
    if (plan.isFinal && status !== plan.status) this.fail('lost', `${plan.id} was ${plan.status} and is ${status}`);
    if (status === 'pending') return;
    if (plan.status === 'pending') this.count(`plans ${status}`);
    plan.status = status;
    plan.isFinal ||= isDurable;
  }

  ownersSeen(list) {
    for (const { id, name, owner } of list) {
      const torrent = this.torrents.get(id);
      if (torrent.owner && !torrent.wasDeleted && owner !== torrent.owner) this.fail('lost', `the owner of ${name}`);
    }
  }

  releaseSeen(torrent, attempt) {
    if (attempt <= (torrent.attempt ?? 0)) this.fail('lost', `that the feed had already sent ${torrent.name}`);
    torrent.attempt = attempt;
  }

  /** The items that a feed still lists, and whose .torrent no add has fetched. */
  unfetched({ items, requests }) {
    const fetched = new Set(requests.map(({ path: route }) => path.basename(route, '.torrent')));
    return Object.values(items).flatMap((listed) =>
      listed.map(({ title }) => title).filter((title) => !fetched.has(title)),
    );
  }

  noticeTaken(text) {
    if (!this.#arrived.has(text)) this.owedNotices.add(text);
    this.count('notices taken on');
  }

  noticeArrived(text) {
    this.#arrived.add(text);
    this.owedNotices.delete(text);
  }

  logSeen(line) {
    if (ALARMING.test(line)) this.fail('crash', line);
  }

  /** What should be there once everything is calm, and is not. */
  missing(house) {
    const listed = new Set(house.clients.flatMap((client) => client.listed.map(({ id }) => id)));
    const folder = path.join(house.folder, HUB);
    const audit = fs
      .readdirSync(folder)
      .filter((name) => name.startsWith('audit'))
      .map((name) => fs.readFileSync(path.join(folder, name), 'utf8'));
    const audited = new Set(audit.join().match(/p-[0-9a-f]{12}/g));
    const torrents = [...this.torrents.values()];
    const plans = [...this.plans.values()];
    const hasFile = ({ client, name }) => fs.existsSync(path.join(client.daemon.dataDir, name));
    return [
      ...torrents.filter((each) => each.wasAdded && !each.wasDeleted && !listed.has(each.id)).map(({ name }) => name),
      ...torrents.filter((each) => !each.lostFiles && !hasFile(each)).map(({ name }) => `the file of ${name}`),
      ...plans.filter(({ status }) => status === 'pending').map(({ id }) => `the end of ${id}`),
      ...plans.filter(({ id, isAudited }) => isAudited && !audited.has(id)).map(({ id }) => `the audit of ${id}`),
      ...this.unfetched(house.site).map((title) => `the feed item ${title}`),
      ...this.owedNotices,
    ];
  }
}
