extends: strict
thresholds:
  minLevel: 4
