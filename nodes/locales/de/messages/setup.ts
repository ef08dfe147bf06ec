export const setup = {
  // Two hubs
  sharedClient:
    'Der Hub „{hub}“ nutzt {isCertain, select, true {ebenfalls} other {vielleicht ebenfalls}} den Client des Downloaders „{downloader}“. Dort gelten die Schutz-Labels und Seed-Zeiten beider Hubs, aber jeder hat eigene Personen, Kontingente und einen eigenen Papierkorb. Besser ist ein einziger Hub.',
  hubNameTaken:
    '„{name}“ ist schon der Name eines anderen Hubs, und nur einer davon kann laufen. Wähle in allen Nodes denselben Hub und lösche den anderen unter „Konfigurations-Nodes“, oder benenne ihn um.',
  downloaderNameTaken:
    'Dieser Hub hat schon einen Downloader namens „{name}“. Wähle in allen Nodes denselben und lösche den anderen unter „Konfigurations-Nodes“, oder benenne ihn um.',

  // People
  shutOut: '{who} ist ausgesperrt, bis das behoben ist.',
  ownerHasNoNode:
    'Warnungen erreichen {owner} nicht: Kein übernommener chat-Node mit verbundenem Ausgang hat den Kanal {channels}. Füge einen hinzu oder eine E-Mail-Adresse samt Mailserver. Bis dahin warten Warnungen im Tab „Haushalt“.',
  ownerHasNoAddress:
    'Warnungen erreichen {owner} nicht: Es fehlt eine Chat-Identität oder eine E-Mail-Adresse samt Mailserver. Bis dahin warten Warnungen im Tab „Haushalt“.',

  // What family hear while no owner can be reached
  haveElsewhereUntold: '{title} haben wir schon zu Hause. Frag bitte {owner}, wo.',
  askedOwnerUntold: 'Ich konnte {owner} nicht erreichen. Frag bitte selbst, ob Platz geschaffen werden kann.',
  noRoomUntold: 'Ich habe noch keinen Platz für {title}. Bitte informiere {owner}.',
  troubleUntold: 'Das geht gerade nicht. Bitte informiere {owner} oder versuch es später noch einmal.',
  askedToDeleteUntold:
    'Das Löschen von {what} {withFiles, select, true {samt Dateien} other {ohne die Dateien}} wartet in Node-RED auf Freigabe. Ich konnte den Besitzer nicht erreichen, sag ihm bitte Bescheid.',

  // Connection tests
  brokerConnected: 'Mit dem Broker auf {at} verbunden; es wurde nichts gesendet.',
};
