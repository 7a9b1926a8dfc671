name: Action smoke test

on:
  pull_request:
  push:
    branches: [main]

permissions:
  contents: read

jobs:
  smoke:
    runs-on: ubuntu-latest
    timeout-minutes: 10
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - run: .ci/smoke-fixture "$RUNNER_TEMP/fixture"
      - id: fluency
        name: Run the Action, which builds itself
        uses: ./
        with:
          path: ${{ runner.temp }}/fixture
          base-ref: HEAD~1
          sarif-file: ${{ runner.temp }}/fixture.sarif
      - name: Check that the score fell, to the one that the command line gives
        env:
          SCORE: ${{ steps.fluency.outputs.score }}
          DELTA: ${{ steps.fluency.outputs.delta }}
        run: |
          test "$SCORE" = "$(node dist/cli.js "$RUNNER_TEMP/fixture" --json | jq .score)"
          jq --null-input --exit-status "$DELTA < 0"
          jq --exit-status '.runs[0].results' "$RUNNER_TEMP/fixture.sarif" > /dev/null
