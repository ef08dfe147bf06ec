# Two automations for automations.yaml. The first is made from the blueprint voice.yaml; change its path if you keep
# that elsewhere. On the hub, list the speaker as mqtt:homeassistant/<device id> for a person with the role family.
- id: steward_family_request
  alias: Steward family request
  description: Passes a wish for a film or a series, its cancelling, and the answers to questions, to the family-request node.
  use_blueprint:
    path: steward/voice.yaml
    input:
      sentences:
        - '[hey] steward {anything}'
        - 管家{anything}
        - '[please|can you|could you] (download|get me|find me) {title}'
        - (I want|I would like|I'd like) to watch {title}
        - (帮我下|给我下|帮我找|给我找|我想看|我要看|下载){title}
        - (is|has) {title} (ready|downloaded) [yet]
        - '{title}下[载](好|完)了(吗|没|没有)'
        - cancel (that|it|(that|the|my) (download|film|movie|series))
        - ((stop|cancel) downloading|don't download) {title}
        - '[算了[，]](不要了|不下了|别下了)'
        - 取消下载[{title}]
        - (别|不要)下载{title}
        # The built-in agent closes the microphone after a question, so an answer is a sentence of its own.
        - (yes|no) [please|thanks|thank you]
        - the (first|second|third|last|new|old) one
        - (对|对的|是|是的|好|好的|不是|不对|不要)
        - (新|老|旧)的[那个]
        - 第(一|二|三)个
        - season {season}
        - '[the] (first|second|third|fourth|fifth|sixth|next|last|latest) season'
        - (all [the] seasons|from the beginning)
        - 第{season}季
        - (下一季|最新一季|最后一季|从头开始看)

- id: steward_family_ready
  alias: Steward family ready
  description: Says "it is ready", or what a slow search found, on the speaker that asked, or shows it as a notification when there is none.
  mode: queued
  triggers:
    - trigger: mqtt
      topic: steward/response/homeassistant/none
  conditions:
    - >-
      {{ trigger.payload_json.late | default(false)
      or trigger.payload_json.code | default('') in ['started', 'ready', 'ready_music', 'ready_series', 'ready_in_part',
      'no_room', 'no_good_copy', 'delayed', 'removed', 'cleared', 'cleared_in_part'] }}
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
