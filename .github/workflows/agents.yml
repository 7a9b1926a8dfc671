name: Newest agents

on:
  schedule:
    - cron: "23 5 * * 1"
  workflow_dispatch:

permissions:
  contents: read

jobs:
  ask:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    strategy:
      fail-fast: false
      matrix:
        agent: [claude-code, codex, copilot, gemini-cli]
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - run: npm ci
      - name: Install what the sandboxes need, and allow user namespaces
        run: |
          sudo apt-get update
          sudo apt-get install --yes bubblewrap socat
          sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
      - name: Ask the newest version, and fail on an answer that has changed
        run: npm run test:agents -- --newest --agent "$AGENT" --keep "$RUNNER_TEMP/runs"
        env:
          AGENT: ${{ matrix.agent }}
      - if: failure()
        uses: actions/upload-artifact@v4
        with:
          name: runs-${{ matrix.agent }}
          path: ${{ runner.temp }}/runs
