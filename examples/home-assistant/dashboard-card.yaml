# Paste into "Add card", "Manual". It is written for a downloader named nas and a quota named family.
type: vertical-stack
cards:
  - type: glance
    title: Downloads
    entities:
      - { entity: sensor.steward_nas_download_speed, name: Down }
      - { entity: sensor.steward_nas_upload_speed, name: Up }
      - { entity: sensor.steward_nas_stalled, name: Stalled }
      - { entity: binary_sensor.steward_nas_problem, name: Problem }
  - type: markdown
    content: |
      {% if not has_value('sensor.steward_nas_downloading') %}
      The downloader cannot be reached.
      {% else %}
      {% for torrent in state_attr('sensor.steward_nas_downloading', 'torrents') or [] %}
      - `{{ torrent.name }}` {{ torrent.percent }}%
      {% else %}
      Nothing is downloading.
      {% endfor %}
      {% endif %}
  - type: entities
    entities:
      - sensor.steward_nas_free_space
      - sensor.steward_nas_days_until_full
      - sensor.steward_nas_bin_size
      - sensor.steward_quota_family_use
      - sensor.steward_pending_approvals
      - switch.steward_nas_turtle
      - number.steward_nas_download_limit
      - number.steward_nas_upload_limit
      - button.steward_nas_pause_all
      - button.steward_nas_resume_all
