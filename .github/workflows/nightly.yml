name: Nightly agents

on:
  schedule:
    - cron: "17 2 * * *"
  workflow_dispatch:

permissions:
  contents: read

concurrency: nightly-agents

jobs:
  guides:
    runs-on: ubuntu-latest
    container: debian:12
    timeout-minutes: 180
    steps:
      - run: apt-get update -q && apt-get install -qy bzip2 ca-certificates curl git make python3-venv
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: mamba-org/setup-micromamba@v2
        with:
          micromamba-binary-path: /usr/local/bin/micromamba
          init-shell: none
      - run: .ci/run all-guides

  # A job's `if` can't read secrets, so this one works out which agents have a key.
  plan:
    runs-on: ubuntu-latest
    outputs:
      agents: ${{ steps.plan.outputs.agents }}
      night: ${{ steps.plan.outputs.night }}
    steps:
      - id: plan
        env:
          HAS_KEY: >-
            {"claude": ${{ secrets.ANTHROPIC_API_KEY != '' }},
            "codex": ${{ secrets.CODEX_API_KEY != '' }},
            "gemini": ${{ secrets.GEMINI_API_KEY != '' }}}
        run: |
          echo "agents=$(jq -c 'with_entries(select(.value)) | keys' <<< "$HAS_KEY")" >> "$GITHUB_OUTPUT"
          echo "night=$(date -u +%F)" >> "$GITHUB_OUTPUT"

  run:
    needs: plan
    if: needs.plan.outputs.agents != '[]'
    strategy:
      fail-fast: false
      max-parallel: 6
      matrix:
        agent: ${{ fromJSON(needs.plan.outputs.agents) }}
        shard: [1, 2, 3, 4]
    runs-on: ubuntu-latest
    timeout-minutes: 330
    env:
      AGENT: ${{ matrix.agent }}
      SHARD: ${{ matrix.shard }}
      NIGHT: ${{ needs.plan.outputs.night }}
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - name: Install the tools, and allow Codex's sandbox
        run: |
          make .venv/.tools node_modules/.tools
          sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
      - name: Run, then resume once for crashes and rate limits
        timeout-minutes: 310
        env:
          ANTHROPIC_API_KEY: ${{ matrix.agent == 'claude' && secrets.ANTHROPIC_API_KEY || '' }}
          CODEX_API_KEY: ${{ matrix.agent == 'codex' && secrets.CODEX_API_KEY || '' }}
          GEMINI_API_KEY: ${{ matrix.agent == 'gemini' && secrets.GEMINI_API_KEY || '' }}
        run: |
          agents() { .venv/bin/python -m eval agents --agent "$AGENT" --shard "$SHARD/4" --night "$NIGHT"; }
          agents || { sleep 120; agents; }
      - if: always()
        uses: actions/upload-artifact@v7
        with:
          name: runs-${{ matrix.agent }}-${{ matrix.shard }}
          path: out/agents
          overwrite: true

  report:
    needs: run
    if: ${{ !cancelled() && needs.run.result != 'skipped' }}
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - name: Restore earlier nights
        uses: actions/cache/restore@v6
        with:
          path: out/agents
          key: agents-${{ github.run_id }}-${{ github.run_attempt }}
          restore-keys: agents-
      - uses: actions/download-artifact@v8
        with:
          pattern: runs-*
          path: out/agents
          merge-multiple: true
      - name: Keep only the results, since each shard's artifact has the transcripts and sites
        run: find out/agents -mindepth 4 -maxdepth 4 ! -name result.json -exec rm -r {} +
      - uses: actions/cache/save@v6
        with:
          path: out/agents
          key: agents-${{ github.run_id }}-${{ github.run_attempt }}
      - run: make eval
      - run: .venv/bin/python -m eval report >> "$GITHUB_STEP_SUMMARY"
      - run: .venv/bin/python -m eval mine
      - if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v7
        with:
          name: report
          path: out
          overwrite: true
