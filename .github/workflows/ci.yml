# Runs each file in .ci/jobs as a job of its own, on the Debian that they expect.
name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  list:
    runs-on: ubuntu-latest
    outputs:
      jobs: ${{ steps.list.outputs.jobs }}
    steps:
      - uses: actions/checkout@v4
      - id: list
        name: List every job but `data`, which reads files that are not in the repository
        working-directory: .ci/jobs
        run: echo "jobs=$(jq --null-input --compact-output '$ARGS.positional - ["data"]' --args -- *)" >>"$GITHUB_OUTPUT"

  run:
    name: ${{ matrix.job }}
    needs: list
    runs-on: ubuntu-latest
    container: rust:1.95-bookworm
    timeout-minutes: 60
    strategy:
      fail-fast: false
      matrix:
        job: ${{ fromJSON(needs.list.outputs.jobs) }}
    steps:
      - uses: actions/checkout@v4
        with:
          # The `compat` job compares with a release's commit.
          fetch-depth: 0
      - uses: mamba-org/setup-micromamba@v2
        with:
          micromamba-binary-path: /usr/local/bin/micromamba
          init-shell: none
      - run: rustup component add clippy rustfmt
      # In a container the checkout belongs to another user.
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - run: .ci/run "$JOB"
        env:
          JOB: ${{ matrix.job }}
