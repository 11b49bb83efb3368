- insert:
    - id: workspace-context
      name: '@playform/plugin-dsh-workspace-context'
      config:
        enabled: false
