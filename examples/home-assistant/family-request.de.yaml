# Made from family-request.yaml and nodes/locales/de/home-assistant.ts by `npm run docs`.
# Two automations for automations.yaml. The first is made from the blueprint voice.de.yaml; change its path if you keep
# that elsewhere. On the hub, list the speaker as mqtt:homeassistant/<device id> for a person with the role family.
- id: steward_family_request
  alias: Steward family request
  description: Passes a wish for a film or a series, its cancelling, and the answers to questions, to the family-request node.
  use_blueprint:
    path: steward/voice.de.yaml
    input:
      sentences:
        - '[hey] steward {anything}'
        - '[bitte] (lade|lad) {title} (herunter|runter)'
        - ich (möchte|will) {title} (sehen|schauen|gucken)
        - ist {title} [schon] [fertig] (heruntergeladen|runtergeladen)
        - ist (der film|die serie) [{title}] [schon] (fertig|da)
        - (brich den download ab|[den] download abbrechen)
        - (ja|nein) [bitte|danke]
        - (der|den|die) (erste|zweite|dritte|letzte)[n]
        - (der|den) (neue|alte)[n]
        - staffel {season}
        - '[die] (erste|zweite|dritte|vierte|fünfte|sechste|nächste|letzte|neueste) staffel'
        - (alle staffeln|von anfang an)

- id: steward_family_ready
  alias: Steward family ready
  description: Says "it is ready", or what a slow search found, on the speaker that asked, or shows it as a notification when there is none.
  mode: queued
  triggers:
    - trigger: mqtt
      topic: steward/response/homeassistant/none
  conditions:
    - >-
      {{ trigger.payload_json.late | default(false) or trigger.payload_json.code | default('') in ['started', 'ready', 'ready_music', 'ready_series', 'ready_in_part', 'no_room', 'no_good_copy', 'delayed', 'removed', 'cleared', 'cleared_in_part'] }}
  variables:
    satellites: >-
      {{ device_entities(trigger.payload_json.speaker | default('')) | select('match', 'assist_satellite') | list }}
  actions:
    - if: '{{ satellites | length > 0 }}'
      then:
        - action: assist_satellite.announce
          target:
            entity_id: '{{ satellites }}'
          data:
            message: '{{ trigger.payload_json.summary }}'
      else:
        - action: persistent_notification.create
          data:
            message: '{{ trigger.payload_json.summary }}'
