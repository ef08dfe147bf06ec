export const sites = {
  // Chat commands
  sitesUsage: '/sites: Sites und Tracker auflisten',
  userinfoUsage: '/userinfo [Site]: Upload, Download, Ratio und Bonus',

  // The list of sites
  site: 'Site',
  noSites: 'Es ist keine Site eingerichtet, und kein Torrent hat einen Tracker.',
  line: '{site} ({kind}): {n} {n, plural, one {Torrent} other {Torrents}}.',
  localTotalsOnly: 'nur lokale Summen',
  moreTrackers: 'Und {n} {n, plural, one {weiterer} other {weitere}} Tracker.',

  // A site's figures. A ratio or a bonus that is not known is `none`.
  unknownSite: 'Es gibt keine Site und keinen Tracker namens „{name}“.',
  figures:
    '{site}{isLocal, select, true { (lokale Summen)} other {}}: {uploaded} hochgeladen, {downloaded} heruntergeladen, {ratio, select, none {noch keine Ratio} other {Ratio {ratio}}}{bonus, select, none {} other {, Bonus {bonus}}}.',
  trend:
    '{days, plural, one {Am letzten Tag} other {In den letzten {days} Tagen}}: {uploaded} hoch, {downloaded} herunter.',

  // Advice on a NexusPHP site
  nexusToken:
    'NexusPHP braucht ein Zugriffstoken, das Benutzerdaten lesen darf. Ab Version 1.9 erstellt das Control Panel eines.',
  nexusLacksApi:
    'Viele NexusPHP-Sites haben keine API. Auch ohne diesen Node bekommt die Site Summen aus deinen Downloadern.',
};
