name: fluency-lint

on: pull_request

permissions:
  contents: read
  pull-requests: write

# Keeps an older run from writing the comment last.
concurrency:
  group: fluency-lint-${{ github.event.pull_request.number }}
  cancel-in-progress: true

jobs:
  diff:
    runs-on: ubuntu-latest
    timeout-minutes: 10
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: OWNER/fluency-lint@v0
        with:
          comment: true
          max-drop: 2
