name: fleet

on:
  schedule:
    - cron: "17 4 * * 1"
  workflow_dispatch:

permissions:
  contents: read

jobs:
  scan:
    runs-on: ubuntu-latest
    timeout-minutes: 120
    strategy:
      fail-fast: false
      matrix:
        shard: [1, 2, 3, 4]
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 24
      - run: npm ci # With fluency-lint among the development dependencies.
      - name: Scan one shard
        env:
          GITHUB_TOKEN: ${{ secrets.FLEET_TOKEN }} # It must read the contents of every repository.
          SHARD: ${{ matrix.shard }}
          SHARDS: ${{ strategy.job-total }}
        # Exit 1 is a result, and the merge gives it again for the whole fleet.
        run: >-
          npx --no -- fluency-lint fleet --org "$GITHUB_REPOSITORY_OWNER" --shard "$SHARD/$SHARDS"
          --reports out/reports --format "json:out/shard-$SHARD.json" || [ $? -eq 1 ]
      - uses: actions/upload-artifact@v4
        with:
          name: shard-${{ matrix.shard }}
          path: out
          if-no-files-found: error
          overwrite: true

  merge:
    needs: scan
    runs-on: ubuntu-latest
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 24
      - run: npm ci
      - uses: actions/download-artifact@v5
        with:
          pattern: shard-*
          merge-multiple: true
          path: out
      - name: Merge the shards
        run: >-
          npx --no -- fluency-lint fleet --merge out/shard-*.json --reports out/reports
          --format html:out/index.html --format json:out/fleet.json --format csv:out/fleet.csv
          --format "markdown:$GITHUB_STEP_SUMMARY"
      - if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v4
        with:
          name: fleet
          path: out
          overwrite: true
