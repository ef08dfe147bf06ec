const paragraphs = (...texts: string[]): string => texts.join('\n\n');

const ASSISTANT =
  'Fülle das Modell aus, wähle im Hub einen Mailserver und richte den Such-Node auf dein eigenes SearXNG mit eingeschalteter JSON-Ausgabe. Der inject-Node steht für einen Messenger. Jede Änderung wartet auf deine Freigabe, und eine Nachricht oder E-Mail braucht immer den Code oder die Seitenleiste. Eine Suche fragt nicht nach, und ihre Wörter gehen an die Suchmaschinen.';

export const exampleComments = {
  'alexa-about': paragraphs(
    'Beantwortet einen Alexa Custom Skill unter POST /alexa. Jede Anfrage muss Amazons Signatur tragen.',
    '1. Lege in Amazons Konsole einen Custom Skill an und füge `docs/alexa-model.json` aus diesem Paket in dessen JSON-Editor ein. Das Modell ist englisch.\n2. Trage als Endpoint die öffentliche HTTPS-Adresse von /alexa ein. Veröffentliche nur diesen Pfad, nie den Editor.\n3. Kopiere die ID des Skills in den alexa-Node und übernimm den Flow.\n4. Sag „Alexa, open torrent steward“. Der Status des Nodes zeigt die Identität dieses Echos. Setze sie im Hub an die Stelle von `alexa:END_OF_DEVICE_ID`.',
    'Die Rolle `speaker` darf pausieren, fortsetzen und den Besitzer um die Freigabe einer Löschung bitten. Trage einen Besitzer mit eigenem Chat ein, der diese Anfragen bekommt. Einzelheiten stehen in docs/alexa.md.',
  ),
  'device-about': paragraphs(
    'Der confirm-Node hält jede Nachricht zurück, bis eine Person sie freigibt, im Tab **Freigaben** der Seitenleiste oder per Chat. Setze den Node, der dein Gerät schaltet, an die Stelle des ersten debug-Nodes.',
  ),
  'telegram-about': paragraphs(
    'Nimmt Befehle aus Telegram an und sendet jede Freigabe-Anfrage in den privaten Chat des Besitzers, mit den Buttons Freigeben, Ablehnen und Ansehen. Eine lange Liste kommt als Zusammenfassung mit Ansehen. Nötig ist node-red-contrib-telegrambot, dessen Version 19 Node.js 22 braucht.',
    '1. Trage das Token deines Bots beim Bot der Telegram-Nodes ein und seinen Benutzernamen im chat-Node.\n2. Schreibe dem Bot einmal. Der Status des chat-Nodes zeigt dann deine Identität: Gib sie im Hub dem Besitzer.\n3. Trage im Hub als Öffentliche URL ein, wo dein Handy dieses Node-RED erreicht.',
  ),
  'phone-about': paragraphs(
    'Sendet jede Freigabe-Anfrage auf das Handy des Besitzers, mit den Buttons Freigeben und Ablehnen. Nötig ist node-red-contrib-home-assistant-websocket, das im Add-on von Home Assistant enthalten ist.',
    '1. Suche in Home Assistant unter Einstellungen, Personen, Benutzer die Benutzer-ID jedes Besitzers.\n2. Gib diesem Besitzer im Hub die Identität `ha:<Benutzer-ID>`.\n3. Trage im chat-Node unter Handys dieselbe Benutzer-ID und die notify-Aktion des Handys ein.\n4. Wähle in den beiden blauen Nodes deinen Home-Assistant-Server. Hast du schon einen Hub, wähle ihn im chat-Node.',
    'Wer getippt hat, ergibt sich aus `context.user_id` des Ereignisses. Ein Code gilt einmal und nur für den Besitzer, an den er ging.',
  ),
  'ntfy-about': paragraphs(
    'Sendet jede Freigabe-Anfrage an das ntfy-Topic des Besitzers, mit den Buttons Ansehen, Freigeben und Ablehnen. Eine lange Liste kommt als Zusammenfassung mit Ansehen.',
    '1. Trage im Hub als Öffentliche URL ein, wo dein Handy dieses Node-RED erreicht.\n2. Gib dem Besitzer die Identität `ntfy:<topic>` und abonniere dieses Topic auf dem Handy.\n3. Trage im http-request-Node die Adresse deines ntfy-Servers und die Zugangsdaten oder das Token ein.',
    'Wer das Topic lesen kann, kann freigeben. Lass es also nur den Besitzer lesen.',
  ),
  'agent-about': paragraphs(
    'Öffne den agent-call-Node und fülle sein Modell aus: die URL einer API im Stil von OpenAI, den Namen eines Modells und, falls nötig, einen Schlüssel. Richte auch den Downloader ein. Klicke dann auf den inject-Node, der für einen Messenger steht.',
    'Der Agent schlägt selbst nach. Eine Änderung wird nur zu einer Anfrage, die du mit /confirm oder im Tab **Freigaben** der Seitenleiste freigibst.',
  ),
  'clean-about': paragraphs(
    'Klicke auf den Button links von **Aufräumen** und gib den Plan dann im Tab **Freigaben** der Seitenleiste frei oder lehne ihn ab. Torrents mit einer Ratio ab 5 und 90 Tagen Seed-Zeit werden samt Dateien gelöscht, aber erst danach.',
    'Sie bleiben so lange im Papierkorb, wie die **Papierkorb-Frist** des Hubs angibt. **Rückgängig** stellt seinen ganzen Inhalt wieder her.',
    'Besitzer mit Chat-Identität bekommen außerdem die Liste und einen Code für `/confirm`. `/undo` macht die letzte Löschung rückgängig.',
  ),
  'tools-about': paragraphs(
    'Die ersten beiden inject-Nodes stehen für einen Messenger: Sie senden einen Befehl als Absender 1, der im Hub als `chat:1` eingetragen ist. Der dritte ruft ein Tool direkt auf.',
  ),
  'family-about': paragraphs(
    'Fülle Downloader und Indexer aus. Gib im Hub jedem Familienmitglied seine Identitäten, seine Sprache und ein Kontingent mit Ordner, und trage in family-request die Mediathek ein. Probiere es dann unter Probelauf in der Seitenleiste aus, wo nichts hinzugefügt wird.',
    'Die inject- und debug-Nodes stehen für deinen Messenger. Mama spricht im Beispiel Chinesisch: Stelle ihre Sprache im Hub auf Deutsch, sende „Ich möchte Dune sehen“ und danach „ja“. docs/family.md zeigt, wie du an ihrer Stelle WeChat oder ein anderes Gateway anbindest.',
    'Die Bridge nimmt Wünsche aus Home Assistant an (examples/home-assistant/family-request.de.yaml). Lösche sie, wenn du keines hast.',
  ),
  'feed-about': paragraphs(
    'Trage die URL deines Feeds in **rss-trigger** ein. Der Hub braucht ein Kontingent namens `feeds`, das 20 GB je Download und 100 GB insgesamt erlaubt.',
    'Der erste Abruf merkt sich nur, was im Feed steht. Danach wird jedes neue Release hinzugefügt, das passt. Ein zu großes wird übersprungen, und eines, das nur gerade nicht passt, wird erneut versucht.',
  ),
  'series-about': paragraphs(
    'Trage die URL deines Feeds in **rss-trigger** ein und deine Serien, durch Kommas getrennt, unter **Einschließen**. Jede Folge wird einmal geladen: in 1080p, wenn das binnen sechs Stunden kommt, sonst in der besten Qualität, die gekommen ist. Ein PROPER oder REPACK kann folgen. Stirbt ein Download und du entfernst ihn, wird ein anderes Release dieser Folge genommen.',
    'Der Hub braucht ein Kontingent namens `feeds`. Der erste Abruf merkt sich nur, was im Feed steht.',
  ),
  'assist-about': paragraphs(
    'Trage in der Bridge den Broker ein und im Downloader Adresse und Zugangsdaten. Der Downloader erscheint dann in Home Assistant. Füge dort den Blueprint examples/home-assistant/voice.de.yaml hinzu und frag „was wird gerade heruntergeladen“.',
    'Mit der Rolle operator darf jeder Client des Brokers pausieren, fortsetzen und hinzufügen. Ein gesprochenes „lösche“ fragt nur an: Der Besitzer gibt in der Seitenleiste frei oder mit dem Beispiel „Approve from a phone notification“.',
    'Jeder andere Satz eines eingetragenen Lautsprechers geht zum Ausgang der Bridge. Setze family-request oder agent-call an die Stelle des change-Nodes.',
  ),
  'space-about': paragraphs(
    'Sind nachts um 03:30 weniger als 200 GB frei, plant dieser Flow, gerade genug fertige Torrents zu löschen, die ältesten zuerst. Der Plan wartet 12 Stunden im Tab **Freigaben** der Seitenleiste.',
    'Es zählt nur, was endgültiges Löschen wirklich freigibt. Ein Torrent mit Hardlink in eine Mediathek wird daher übergangen, ebenso einer, der das Label `keep` hat oder seinem Tracker noch Seed-Zeit schuldet.',
    'Was im Papierkorb liegt, zählt als frei. Es wird nach Ablauf der Frist endgültig gelöscht oder früher, wenn dieser Hub einen Download hinzufügt, der den Platz braucht. Füllen andere Programme die Festplatte, sende `/bin leeren` oder verkürze die **Papierkorb-Frist** des Hubs.',
  ),
  'mcp-about': paragraphs(
    'Öffne jeden mcp-server-Node, klicke auf Erzeugen, kopiere das Token und übernimm den Flow. Bis dahin ist der Node rot und seine Route geschlossen.',
    'Richte den Client auf `http://<dieser Rechner>:1880/steward/mcp`. Das Token entscheidet, welcher Node antwortet. `reader` liest nur. `desktop` darf auch Pausieren, Hinzufügen und Löschen vorschlagen; das wartet in der Seitenleiste, bis du es freigibst.',
  ),
  'nightly-about': paragraphs(
    'Jede Nacht um 03:00 plant dieser Flow eine Löschung, die 12 Stunden im Tab **Freigaben** der Seitenleiste wartet. Ein neuer Plan ersetzt den wartenden. Mit einem chat-Node bekommen Besitzer auch die Liste und können mit `/confirm <Code> außer 2 5` antworten.',
    'Öffne **genug geseedet** und trage deine eigenen Tracker ein. Auf `tracker.example` braucht ein Torrent eine Ratio von 2 oder 14 Tage Seed-Zeit, auf `other.example` 30 Tage. Auf beiden braucht er mindestens 72 Stunden und darf das Label `keep` nicht haben. Pro Nacht werden höchstens die ältesten 1.000 genommen.',
    'Die **Papierkorb-Frist** des Hubs bestimmt, wie lange sich eine Löschung rückgängig machen lässt.',
  ),
  'stuck-about': paragraphs(
    'Klicke auf den inject-Node. Torrents, die vor über 7 Tagen hinzugefügt wurden und noch nicht fertig sind, werden pausiert, und der Besitzer erfährt, wie viele.',
    'Öffne den Downloader, um Adresse und Zugangsdaten einzutragen. Die Mitteilung verlässt den Flow über den chat-Node: Verbinde ihn statt mit dem debug-Node mit deinem Messenger.',
  ),
  'linux-about': paragraphs(
    ASSISTANT,
    'Erinnerungen, Notizen und Kalender sind Textdateien in `~/steward-assistant`; bei einer fälligen Erinnerung klingelt nichts. message_send schreibt dem Besitzer über den Hub.',
  ),
  'mac-about': paragraphs(
    ASSISTANT,
    'Erinnerungen, Notizen, Kalender und Nachrichten laufen über `osascript`. Node-RED muss daher in deiner macOS-Sitzung laufen, und macOS fragt für jede App einmal nach. Ersetze in message_send `you@example.com` durch deine iMessage-Adresse und in calendar_add `Home` durch den Namen deines Kalenders.',
  ),
  'refresh-about': paragraphs(
    'Lässt Jellyfin, Emby oder Plex die Mediathek einlesen, sobald ein Download fertig ist, und noch einmal, wenn sein Eintrag den Downloader verlassen hat. Um genau dann einzulesen, wenn etwas bereitliegt, verbinde auch den ersten Ausgang von family-request mit dem switch-Node.',
    'Starte Node-RED mit dem API-Schlüssel des Servers in der Umgebungsvariable MEDIA_SERVER_KEY, damit er nicht im Flow gespeichert wird. Das Add-on von Home Assistant reicht keine Variablen durch: Trage ihn dort in den Eigenschaften dieses Tabs als Zugangsdaten ein. Trage die Adresse im Node deines Servers ein, aktiviere diesen und lösche die beiden anderen. Der Besitzer erfährt, wenn der Server die Anfrage abweist oder nicht erreichbar ist.',
  ),
  'orphans-about': paragraphs(
    'Jeden Sonntag um 03:20 plant dieser Flow, die Dateien zu löschen, die kein Torrent nutzt. Der Plan wartet 12 Stunden im Tab **Freigaben** der Seitenleiste.',
    'Öffne zuerst den downloader-Node und fülle **Verwaiste in** aus, dazu **Pfade**, falls Node-RED die Ordner unter einem anderen Pfad sieht. Was du dort selbst aufbewahrst, gehört unter **Nie verwaist**. Dateien, die jünger als ein Tag sind, bleiben unberührt, und ein Plan mit mehr als 50 wird abgewiesen; beides lässt sich dort einstellen.',
  ),
  'unregistered-about': paragraphs(
    'Jede Nacht um 03:10 plant dieser Flow, die Torrents zu löschen, die ihre Tracker nicht mehr kennen. Der Plan wartet 12 Stunden im Tab **Freigaben** der Seitenleiste.',
    'Ein falscher Passkey oder ein ausgefallener Tracker zählt nicht. Ein Torrent, den sein Tracker bei der Freigabe wieder kennt, wird übersprungen. Der Plan warnt dich, wenn ein Tracker viele auf einmal nicht mehr kennt.',
  ),
  'replace-about': paragraphs(
    'Klicke auf den inject-Node und gib den Plan dann im Tab **Freigaben** der Seitenleiste frei oder lehne ihn ab. Jeder hängende Download, den Sonarr geholt hat, wird gesperrt und gelöscht, und Sonarr sucht ein anderes Release. Andere hängende Torrents werden übersprungen.',
    'Öffne zuerst den Downloader und unter den Konfigurations-Nodes der Seitenleiste den Node **sonarr**, um Adressen und Zugangsdaten einzutragen. Dieser Node hält auch das Aufräumen von Sonarrs Warteschlange fern. Im Formular des Hubs legt ein Button einen weiteren an, für Radarr.',
  ),
  'rhasspy-about': paragraphs(
    'Für ein Rhasspy 2.5, das du schon betreibst. Das Projekt ruht: Nimm für eine neue Einrichtung Assist von Home Assistant und das Beispiel „Home Assistant voice“.',
    'Beantwortet Rhasspys Intent `Steward` über Hermes-MQTT. Trage die gewünschten Sätze in sentences.ini unter `[Steward]` ein; es zählt der erkannte Text, nicht die Slots.',
    'Jeder Standort ist ein Gerät mit der Identität `rhasspy:<siteId>`. Nicht eingetragene haben die Rolle `speaker`, die im Hub definiert ist: Sie dürfen pausieren, fortsetzen und den Besitzer um die Freigabe einer Löschung bitten. Trage einen Besitzer mit eigenem Chat ein, der diese Anfragen bekommt.',
    'Nach „Welchen meinst du?“ bleibt die Sitzung für die Antwort offen.',
  ),
  'accounts-about': paragraphs(
    'Gib unter **Konfigurations-Nodes** der Site ihre Adresse und den API-Schlüssel und dem Cloud-Speicher Adresse, Zugangsdaten und den Ordner jeder Person. Lösche, was du nicht brauchst.',
    'Ihre Tools stehen dann überall zur Verfügung; die inject-Nodes rufen zwei davon auf. Sende im Chat `/userinfo`.',
  ),
  'stall-about': paragraphs(
    'Wähle im Hub den Mailserver, trage Host und Zugangsdaten ein und gib dem Besitzer eine E-Mail-Adresse.',
    'Bekommt ein Download 30 Minuten lang keine neuen Daten, gibt es dann eine E-Mail und eine weitere, wenn er wieder läuft. Dasselbe gilt für einen Ausfall des ganzen Downloaders. Was sich nicht zustellen lässt, wartet auf der Festplatte.',
  ),
  'links-about': paragraphs(
    'Jede Nacht um 02:30 gibt dieser Flow den fertigen Torrents das Label `noHL`, deren Dateien keinen Hardlink in eine Mediathek haben, und nimmt es denen ab, die einen haben. Er löscht nichts.',
    'Node-RED muss die Dateien sehen: Fülle im Downloader **Pfade** aus, falls es sie unter einem anderen Pfad sieht. Ein Torrent, dessen Dateien es nicht sieht, bleibt unverändert.',
    'Um solche Torrents zu löschen, nimm die Bedingung **hat einen Hardlink: nein** statt des Labels, damit die Links bei der Freigabe erneut geprüft werden.',
  ),
  'turtle-about': paragraphs(
    'Alle 2 Minuten fragt dieser Flow Jellyfin, ob etwas abgespielt wird, und Home Assistant, ob jemand zu Hause ist. Beides schaltet den Schildkrötenmodus für 5 Minuten ein. Er endet also spätestens 5 Minuten nach dem letzten Ja von selbst, auch wenn Node-RED neu gestartet wurde oder ein Server fehlt.',
    'Starte Node-RED mit Jellyfins API-Schlüssel in der Umgebungsvariable MEDIA_SERVER_KEY und einem langlebigen Zugriffstoken in HOME_ASSISTANT_TOKEN, damit keines von beiden im Flow gespeichert wird. Das Add-on von Home Assistant reicht keine Variablen durch: Trage sie dort in den Eigenschaften dieses Tabs als Zugangsdaten ein. Trage die beiden Adressen ein oder lösche die Zeile, die du nicht brauchst.',
    'Deluge und aria2 haben keinen Schildkrötenmodus. Setze dort die Argumente der Aktion auf {"down": "1 MB", "up": "200 kB", "for": "5m"}.',
  ),
};
