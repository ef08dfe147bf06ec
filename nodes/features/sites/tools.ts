import * as Type from '@sinclair/typebox';
import type { Entry } from '../../connectors/downloaders/contract.ts';
import type { Account, Site } from '../../connectors/sites/account.ts';
import type { Basics } from '../../core/features/feature.ts';
import { defineReadTool, type Context } from '../../core/gate/tool.ts';
import { dayOf } from '../../lib/clock.ts';
import { causeOf, Refusal } from '../../lib/fault.ts';
import { plain } from '../../lib/plain.ts';
import { Arguments } from '../../lib/schema.ts';
import { hostOf } from '../../lib/scrub.ts';
import { DAY, formatSize } from '../../lib/units.ts';
import { lines, sentences, t, type Text } from '../../locales/text.ts';
import type { Torrents } from '../torrents/parts.ts';
import { readLists, visibleTorrents } from '../torrents/view.ts';
import { TREND_DAYS, type Sample, type Sites } from './sites.ts';

export type SiteParts = Torrents & Basics & { sites: Sites };

/** What changed since the oldest sample. */
interface Trend {
  days: number;
  uploadedBytes: number;
  downloadedBytes: number;
  ratio: number | null;
  bonus: number | null;
}

export interface SiteInfo {
  site: string;
  /** `local` figures are sums over the torrents that the downloaders still have, not the tracker's own. */
  source: 'api' | 'local';
  uploadedBytes: number | null;
  downloadedBytes: number | null;
  ratio: number | null;
  bonus: number | null;
  trend: Trend | null;
  samples?: Sample[];
}

/** Public torrents can name hundreds of trackers. */
const MOST_LOCAL = 30;

const NO_SITES = t('sites.noSites');

const isUnder = (host: string, domain: string): boolean => host === domain || host.endsWith(`.${domain}`);

export const serves = (site: Site, host: string): boolean => site.trackers.some((domain) => isUnder(host, domain));

/** The visible torrents by tracker host, the busiest first. Never throws: accounts can be shown without a downloader. */
async function byTracker(
  parts: SiteParts,
  context: Context,
): Promise<{ hosts: [string, Entry[]][]; unanswered: Text[] }> {
  const fresh = await readLists(parts.downloaders.all()).catch((error: unknown) => ({
    lists: [],
    unanswered: [causeOf(error)],
  }));
  const hosts = new Map<string, Entry[]>();
  for (const { entry } of visibleTorrents(parts, fresh, context)) {
    if (entry.site === null) continue;
    if (!hosts.has(entry.site)) hosts.set(entry.site, []);
    hosts.get(entry.site)?.push(entry);
  }
  return { hosts: [...hosts].sort(([, a], [, b]) => b.length - a.length), unanswered: fresh.unanswered };
}

function andMore(total: number): Text[] {
  const n = total - MOST_LOCAL;
  return n > 0 ? [t('sites.moreTrackers', { n })] : [];
}

export const siteList = defineReadTool({
  name: 'site_list',
  description: 'Lists the site accounts, and the other trackers that torrents use, with how many torrents each has.',
  effect: 'read',
  schema: Arguments({}),
  async run(_args, context, parts: SiteParts) {
    const { hosts, unanswered } = await byTracker(parts, context);
    const accounts = parts.sites.all().map(({ site }) => site);
    const others = hosts.filter(([host]) => !accounts.some((site) => serves(site, host)));
    const data = [
      ...accounts.map((site) => ({
        site: site.name,
        source: 'api',
        kind: site.kind,
        trackers: [...site.trackers],
        torrents: hosts.reduce((sum, [host, entries]) => sum + (serves(site, host) ? entries.length : 0), 0),
      })),
      ...others
        .slice(0, MOST_LOCAL)
        .map(([host, { length }]) => ({ site: host, source: 'local', kind: null, trackers: [host], torrents: length })),
    ];
    const each = data.map(({ site, kind, torrents }) =>
      t('sites.line', { site: plain(site, 60), kind: kind ?? t('sites.localTotalsOnly'), n: torrents }),
    );
    const rows = [...each, ...andMore(others.length), ...unanswered];
    const summary = rows.length > 0 ? lines(rows) : NO_SITES;
    return {
      status: unanswered.length > 0 ? 'partial' : 'done',
      summary,
      data,
      total: accounts.length + others.length,
    };
  },
});

function trendOf(account: Account, [oldest]: readonly Sample[], now: number): Trend | null {
  const days = oldest ? (Date.parse(dayOf(now)) - Date.parse(oldest.day)) / DAY : 0;
  if (!oldest || days < 1) return null;
  const change = (is: number | null, was: number | null): number | null =>
    is === null || was === null ? null : Number((is - was).toFixed(3));
  return {
    days,
    uploadedBytes: account.uploadedBytes - oldest.uploadedBytes,
    downloadedBytes: account.downloadedBytes - oldest.downloadedBytes,
    ratio: change(account.ratio, oldest.ratio),
    bonus: change(account.bonus, oldest.bonus),
  };
}

function localInfo([site, entries]: [string, Entry[]]): SiteInfo {
  const sum = (field: 'uploadedBytes' | 'downloadedBytes'): number | null =>
    entries.every((entry) => entry[field] === null)
      ? null
      : entries.reduce((all, entry) => all + (entry[field] ?? 0), 0);
  const [uploadedBytes, downloadedBytes] = [sum('uploadedBytes'), sum('downloadedBytes')];
  const ratio = uploadedBytes !== null && downloadedBytes ? uploadedBytes / downloadedBytes : null;
  return { site, source: 'local', uploadedBytes, downloadedBytes, ratio, bonus: null, trend: null };
}

function describe({ site, source, uploadedBytes, downloadedBytes, ratio, bonus, trend }: SiteInfo): Text {
  const size = (bytes: number | null): string => (bytes === null ? '?' : formatSize(bytes));
  return sentences(
    t('sites.figures', {
      site: plain(site, 60),
      isLocal: source === 'local',
      uploaded: size(uploadedBytes),
      downloaded: size(downloadedBytes),
      ratio: ratio?.toFixed(2) ?? 'none',
      bonus: bonus === null ? 'none' : Math.floor(bonus),
    }),
    trend !== null &&
      t('sites.trend', {
        days: trend.days,
        uploaded: size(trend.uploadedBytes),
        downloaded: size(trend.downloadedBytes),
      }),
  );
}

export const siteInfo = defineReadTool({
  name: 'site_info',
  description: `Gives uploaded, downloaded, ratio and bonus for each site, and the change over up to ${TREND_DAYS} days. Where source is "local", the figures are only sums from the downloaders.`,
  effect: 'read',
  schema: Arguments({
    site: Type.Optional(
      Type.String({
        minLength: 1,
        maxLength: 300,
        description: "A name from site_list, or a tracker's domain; adds the daily samples. Left out, all of them.",
      }),
    ),
  }),
  async run({ site: given }, context, parts: SiteParts) {
    const wanted = given?.trim().toLowerCase();
    const all = parts.sites.all();
    const named = all.filter(({ site }) => (wanted ?? site.name.toLowerCase()) === site.name.toLowerCase());
    const accounts =
      named.length > 0 || wanted === undefined
        ? named
        : all.filter(({ site }) => serves(site, wanted) || hostOf(site.url) === wanted);
    const [readings, { hosts, unanswered }] = await Promise.all([
      Promise.allSettled(
        accounts.map(async ({ site, read }): Promise<SiteInfo> => {
          const account = await read();
          const samples = parts.sites.samplesOf(site);
          const trend = trendOf(account, samples, parts.clock.now());
          return { site: site.name, source: 'api', ...account, trend, ...(wanted !== undefined && { samples }) };
        }),
      ),
      wanted === undefined || accounts.length === 0 ? byTracker(parts, context) : { hosts: [], unanswered: [] },
    ]);
    const others = hosts.filter(
      ([host]) => isUnder(host, wanted ?? host) && !all.some(({ site }) => serves(site, host)),
    );
    const data = [
      ...readings.flatMap((reading) => (reading.status === 'fulfilled' ? [reading.value] : [])),
      ...others.slice(0, MOST_LOCAL).map(localInfo),
    ];
    const [only] = readings;
    if (data.length === 0 && readings.length === 1 && only?.status === 'rejected') throw only.reason;
    const failures = readings.flatMap((reading, at) => {
      if (reading.status === 'fulfilled') return [];
      return t('common.labelled', { label: plain(accounts[at]?.site.name ?? '', 60), text: causeOf(reading.reason) });
    });
    const problems = [...failures, ...unanswered];
    if (data.length === 0 && problems.length > 0)
      return { status: 'failed', code: 'unavailable', summary: lines(problems) };
    if (data.length === 0 && given !== undefined)
      throw new Refusal('unknown_site', t('sites.unknownSite', { name: plain(given, 60) }));
    const summary =
      data.length === 0 ? NO_SITES : lines([...data.map(describe), ...andMore(others.length), ...problems]);
    return { status: problems.length > 0 ? 'partial' : 'done', summary, data };
  },
});
