plugins: [./rules.yaml]
rules:
  context-map/dead-reference: error
