- insert:
    - id: graph-suggester
      name: '@playform/hook-dsh-graph-suggester'
      config:
        enabled: false
