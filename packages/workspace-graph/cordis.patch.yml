- insert:
    - id: workspace-graph
      name: '@playform/plugin-dsh-workspace-graph'
      config:
        enabled: false
