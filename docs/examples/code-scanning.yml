name: fluency-lint

on:
  pull_request:
  push:
    branches: [main]

permissions:
  actions: read
  contents: read
  security-events: write

jobs:
  scan:
    runs-on: ubuntu-latest
    timeout-minutes: 10
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 0 # History shows renames and merged requests.
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 24
      - run: npm ci # With fluency-lint among the development dependencies.
      - name: Scan
        run: >-
          npx --no -- fluency-lint --format github
          --format "sarif:$RUNNER_TEMP/fluency.sarif"
          --format "markdown:$GITHUB_STEP_SUMMARY"
      - name: Upload to code scanning
        if: ${{ !cancelled() }}
        uses: github/codeql-action/upload-sarif@v4
        with:
          sarif_file: ${{ runner.temp }}/fluency.sarif
          category: fluency-lint
