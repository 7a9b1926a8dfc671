- id: fluency-lint
  name: fluency-lint
  description: Stops a commit that breaks what coding agents rely on.
  entry: fluency-lint --staged --preset pre-commit --trust
  language: node
  pass_filenames: false
  always_run: true
