name: fluency-lint
description: Shows what a pull request does to a repository's readiness for coding agents, and why.

branding:
  icon: git-pull-request
  color: purple

inputs:
  github-token:
    description: The token that comments, and that fetches the base when the checkout kept no credentials.
    default: ${{ github.token }}
  agents-badge-token:
    description: Any text turns the comment on, as the variable AGENTS_BADGE_TOKEN does. It is sent nowhere.
  comment:
    description: true comments on the pull request. false never does, even when the marker is set.
  base-ref:
    description: The branch, tag or commit to compare with. By default, the base of the pull request or the merge queue.
  path:
    description: The repository, or a package in it, from the workspace.
    default: .
  config:
    description: A configuration file to use, from the workspace.
  packs:
    description: Packs to install beside the linter, as npm install names them, with white space between.
  sources:
    description: Folders of clones to read shared CI and presets from, one to a line, from the workspace.
  fetch:
    description: true clones the sources that are missing, from this repository's host, with github-token.
  sarif-file:
    description: Where to write the findings as SARIF.
  min-score:
    description: Fails when the score is lower.
  min-level:
    description: Fails when the ladder level is lower.
  max-drop:
    description: Fails when the score falls by more points.

outputs:
  score:
    description: The score, from 0 to 100.
  level:
    description: The ladder level, from 1 to 5.
  delta:
    description: The change of the score. Empty when there is no base to compare with.

runs:
  using: node24
  main: cli/action/start.mjs
