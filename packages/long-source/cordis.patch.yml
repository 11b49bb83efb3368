- insert:
    - id: long-source
      name: '@playform/plugin-dsh-long-source'
      config:
        enabled: false
