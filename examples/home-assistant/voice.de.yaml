# Made from voice.yaml and nodes/locales/de/home-assistant.ts by `npm run docs`.
blueprint:
  name: Torrent Steward Sprachsteuerung
  description: >-
    Sendet deutsche Sätze über Downloads an den mqtt-bridge-Node und spricht dessen Antwort. Was auf „Steward“ folgt, wird unverändert gesendet.
  domain: automation
  homeassistant:
    min_version: 2025.10.0
  input:
    sentences:
      name: Sentences
      description: >-
        These are tried before Home Assistant's own. A bare "pause {name}" or "delete {name}" is left out, since it would also take "pause the music" or "delete milk from my shopping list".
      selector:
        text:
          multiple: true
      default:
        - '[hey] steward {anything}'
        - '[{before}] (torrent|torrents|(meine|unsere|einer) ratio) [{after}]'
        - was (lädt gerade|wird [gerade] (heruntergeladen|runtergeladen))
        - was machen (die|meine) downloads
        - ist {name} [schon] [fertig] (heruntergeladen|runtergeladen)
        - ist der download von {name} [schon] fertig
        - (hängt ein download|welche downloads (hängen|laufen|sind pausiert))
        - wie [hoch] ist die (downloadgeschwindigkeit|uploadgeschwindigkeit)
        - wie lange (braucht der download von {name}|brauchen die downloads|dauern die downloads) noch
        - was wurde (heute|gestern|diese woche) heruntergeladen
        - wie viele downloads (habe ich|gibt es|laufen|seeden)
        - warum hängt der download von {name}
        - warum hat der feed {item} übersprungen
        - wie viel speicherplatz ist noch frei
        - wann ist die festplatte voll
        - (was wartet auf [meine] freigabe|gibt es offene freigaben)
        - ist der (schildkrötenmodus|schildkröten-modus) (an|aus)
        - '[bitte] (pausiere|pausier|stoppe) [bitte|mal|doch mal|bitte mal] ((den download [von] {name}|den {name} download)|(alle|die|meine) downloads) [für {time}]'
        - '[bitte] (halte|halt) [bitte|mal|doch mal|bitte mal] ((den download [von] {name}|den {name} download)|(alle|die|meine) downloads) an'
        - '[bitte] (setze|setz) [bitte|mal|doch mal|bitte mal] ((den download [von] {name}|den {name} download)|(alle|die|meine) downloads) [wieder] fort'
        - '[bitte] (lösche|lösch|entferne|behalte) [bitte|mal|doch mal|bitte mal] (den download [von] {name}|den {name} download)'
        - '[bitte] (lösche|lösch|entferne) [bitte|mal|doch mal|bitte mal] {name} (samt|mit den|ohne [die]) dateien'
        - '[bitte] (pausiere|lösche) [bitte|mal|doch mal|bitte mal] (die|alle) (hängenden|fertigen|fehlerhaften) downloads'
        - '[kannst du] ((den download [von] {name}|den {name} download)|(alle|die|meine) downloads) [bitte] (pausieren|anhalten|fortsetzen)'
        - '[(schalte|schalt|mach) [bitte|mal|doch mal|bitte mal] den] (schildkrötenmodus|schildkröten-modus) [für {time}] (an|ein|aus)'
        - '[bitte] (begrenze|drossle) den (download|upload) auf {rate}'
        - '[bitte] (hebe|heb) das (downloadlimit|uploadlimit) auf'
        - '[bitte] (prüfe|aktualisiere) (die|meine) feeds'
        - (ja|nein) [bitte|danke]
        - (der|den|die) (erste|zweite|dritte|letzte)[n]
        - (beide|keinen davon|mach das rückgängig)
    bridge:
      name: Bridge
      description: The hub's "Pending approvals" sensor. While it is unavailable, the speaker says so at once.
      selector:
        entity:
          filter:
            integration: mqtt
      default: sensor.steward_pending_approvals
    base:
      name: Base topic
      selector:
        text:
      default: steward
    client:
      name: Client name
      description: With an ACL on the broker, this is Home Assistant's login there.
      selector:
        text:
      default: homeassistant
    timeout:
      name: Wait for an answer
      description: Keep it longer than the bridge's "Answer within".
      selector:
        number:
          min: 1
          max: 120
          unit_of_measurement: s
      default: 20

# A run that is dropped, fails or sets no response makes Home Assistant say "Done".
mode: parallel
max: 100

triggers:
  - trigger: conversation
    command: !input sentences

variables:
  bridge: !input bridge
  base: !input base
  client: !input client
  # Two automations that take one sentence give it one id, so the bridge runs it once.
  request: 'ha-{{ trigger.user_input.context.id }}-{{ trigger.sentence | md5 }}'
  chinese: "{{ trigger.sentence is search('[一-鿿]') }}"

actions:
  - if: '{{ not has_value(bridge) }}'
    then:
      - set_conversation_response: >-
          {{ '现在联系不上下载管家，什么都没有做。' if chinese
             else 'Ich erreiche den Download-Steward nicht, daher ist nichts passiert.' }}
      - stop: The bridge is offline
  - action: mqtt.publish
    continue_on_error: true
    data:
      topic: '{{ base }}/request/{{ client }}/say'
      payload: >-
        {{ {
          'id': request,
          'text': trigger.slots.get('anything') or trigger.sentence,
          'speaker': trigger.device_id or trigger.user_input.context.user_id or ''
        } | to_json }}
  # This subscribes only now. The bridge retains its answer for a moment, so a quick one is not missed.
  - wait_for_trigger:
      - trigger: mqtt
        topic: '{{ base }}/response/{{ client }}/{{ request }}'
    timeout: !input timeout
    continue_on_error: true
  - set_conversation_response: >-
      {% set reply = wait.trigger.get('payload_json') if wait is defined and wait.trigger else none %} {{ reply.summary if reply is mapping and reply.get('summary')
         else '下载管家没有及时回答，不知道有没有办成。' if chinese
         else 'Der Download-Steward hat nicht rechtzeitig geantwortet. Ich weiß daher nicht, ob das geklappt hat.' }}
