export const sites = {
  // Chat commands
  sitesUsage: '/sites: list sites and trackers',
  userinfoUsage: '/userinfo [site]: uploaded, downloaded, ratio and bonus',

  // The list of sites
  site: 'site',
  noSites: 'No site is set up, and no torrent has a tracker.',
  line: '{site} ({kind}): {n} {n, plural, one {torrent} other {torrents}}.',
  localTotalsOnly: 'local totals only',
  moreTrackers: 'And {n} more {n, plural, one {tracker} other {trackers}}.',

  // A site's figures. A ratio or a bonus that is not known is `none`.
  unknownSite: 'There is no site or tracker named "{name}".',
  figures:
    '{site}{isLocal, select, true { (local totals)} other {}}: uploaded {uploaded}, downloaded {downloaded}, {ratio, select, none {no ratio yet} other {ratio {ratio}}}{bonus, select, none {} other {, bonus {bonus}}}.',
  trend: 'In the last {days} {days, plural, one {day} other {days}}: {uploaded} up, {downloaded} down.',

  // Advice on a NexusPHP site
  nexusToken:
    'NexusPHP needs an access token that may view user details. Its control panel makes one from version 1.9.',
  nexusLacksApi:
    'Many NexusPHP sites have no API. Without this node, the site still gets totals from your downloaders.',
} as const;
