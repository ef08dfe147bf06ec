/** The labels that the demo adds to the examples', and its lines, by their English. */
export const lines: Record<string, string> = {
  // Nodes
  finished: 'fertig',
  'idle and unfinished': 'inaktiv und unfertig',
  'Mum says yes': 'Mama sagt ja',

  // The terminal
  'Node-RED is at {address}': 'Node-RED läuft unter {address}',
  '{intro} Try these tabs:': '{intro} Probiere diese Tabs aus:',
  'MQTT: an embedded broker at {mqtt} has the topics steward/#.':
    'MQTT: Ein eingebauter Broker unter {mqtt} hat die Topics steward/#.',
  "This run's flows are in {folder}. Ctrl-C stops everything.":
    'Die Flows dieses Laufs liegen in {folder}. Strg-C beendet alles.',
  'Mail to the owner:': 'E-Mail an den Besitzer:',
  'Nothing changes on your downloader until you click.': 'In deinem Downloader ändert sich nichts, bis du klickst.',
  'Commands and tools: click "/torrents" to list what it has.':
    'Befehle und Tools: Klicke auf „/torrents“, um seinen Inhalt aufzulisten.',
  'Clean up with approval: click "Clean up" to see what has a ratio of 5 and 90 days of seeding. Approving pauses those, and erases them with their files if this still runs in 7 days. "Undo all" brings them back.':
    'Aufräumen mit Freigabe: Klicke auf „Aufräumen“, um zu sehen, was eine Ratio von 5 und 90 Tage Seed-Zeit hat. Die Freigabe pausiert diese Torrents und löscht sie samt Dateien endgültig, falls dies in 7 Tagen noch läuft. „Rückgängig“ stellt sie wieder her.',
  'A real {kind} has generated torrents: two finished, one downloading and one stuck.':
    'Ein echter Client ({kind}) hat erzeugte Torrents: zwei fertige, einen ladenden und einen hängenden.',
  'Clean up with approval: click the button left of "Clean up", then Approve in the sidebar. "Undo all" brings them back.':
    'Aufräumen mit Freigabe: Klicke auf den Button links von „Aufräumen“ und dann in der Seitenleiste auf „Freigeben“. „Rückgängig“ stellt sie wieder her.',
  'Pause what is stuck: click "Pause now".': 'Hängendes pausieren: Klicke auf „Jetzt pausieren“.',
  'Feed to download within a quota: click "Poll now". One release is too big, and one stalls: its mail shows here.':
    'Feed mit Kontingent: Klicke auf „Jetzt abrufen“. Ein Release ist zu groß, und eines bleibt hängen: Seine E-Mail erscheint hier.',
  'Family assistant: click "Mum says", then "Mum says yes".':
    'Familienassistent: Klicke auf „Mama sagt“ und dann auf „Mama sagt ja“.',
};

/** In place of the examples' comments that the demo rewrites, by the id of their node. */
export const comments: Record<string, string> = {
  'clean-about':
    'Klicke auf den Button links von **Aufräumen** und gib den Plan dann im Tab **Freigaben** der Seitenleiste frei oder lehne ihn ab. Was du löschst, kommt in den Papierkorb, und **Rückgängig** stellt es wieder her.',
  'family-about':
    'Klicke auf „Mama sagt“ und dann auf „Mama sagt ja“ und sieh in die Debug-Seitenleiste. Mama spricht hier Chinesisch. Stelle ihre Sprache im Hub auf Deutsch und tippe unter Probelauf: „Ich möchte Dune sehen“, „lade Interstellar herunter“.',
};
