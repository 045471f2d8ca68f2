name: Nightly frameworks

on:
  schedule:
    - cron: "43 3 * * *"
  workflow_dispatch:

permissions:
  contents: read

jobs:
  prove:
    strategy:
      fail-fast: false
      matrix:
        engine: [chromium, firefox, webkit]
    runs-on: ubuntu-latest
    container: debian:bookworm # Ubuntu has these browsers only as snaps
    timeout-minutes: 45
    steps:
      - name: Install Python and the browsers
        run: |
          apt-get update -qq
          DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends \
            bzip2 ca-certificates chromium chromium-driver dbus-x11 firefox-esr fonts-dejavu-core fonts-liberation \
            git make python3-venv webkit2gtk-driver xauth xvfb
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: mamba-org/setup-micromamba@v2
        with:
          environment-name: tools
          create-args: -c conda-forge nodejs=26.10.0 geckodriver=0.37.1
      - run: make test-frameworks ARGS="--engines ${{ matrix.engine }}"
        shell: bash -el {0}
