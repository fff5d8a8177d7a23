# A tag such as v1.2.0 publishes the programs, the wheel and the one file.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

env:
  ULOV_RELEASES: ${{ github.server_url }}/${{ github.repository }}/releases/latest

jobs:
  program:
    strategy:
      matrix:
        include:
          # On Linux and macOS a program runs on its builder's system and on newer ones. docs/releasing.md names them.
          - name: linux
            runner: ubuntu-latest
            container: python:3.14-bookworm
            program: dist/app/ulov
            pack: tar -czf release/Ulov-linux.tar.gz -C dist/app ulov THIRD-PARTY.txt
          - name: windows
            runner: windows-latest
            program: dist/app/Ulov.exe
            pack: cp dist/app/Ulov.exe release/Ulov-windows.exe
          - name: mac
            runner: macos-15
            program: dist/app/Ulov.app/Contents/MacOS/Ulov
            pack: ditto -c -k --keepParent dist/app/Ulov.app release/Ulov-mac.zip
          - name: mac-intel
            runner: macos-15-intel
            program: dist/app/Ulov.app/Contents/MacOS/Ulov
            pack: ditto -c -k --keepParent dist/app/Ulov.app release/Ulov-mac-intel.zip
    runs-on: ${{ matrix.runner }}
    container: ${{ matrix.container }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v6
      # The program carries this Python, so it must be one that still gets installers for Windows and macOS.
      - uses: actions/setup-python@v6
        if: ${{ !matrix.container }}
        with:
          python-version: "3.14"
          check-latest: true
      - uses: actions/setup-node@v6
        with:
          node-version: 24
      - run: python tools/start.py app
      - run: python -m pip install --constraint requirements/test.txt playwright
      - run: python -m playwright install --with-deps --only-shell chromium
      - run: python tools/smoke.py ${{ matrix.program }}
      - run: mkdir release && ${{ matrix.pack }}
      - run: cp dist/app/THIRD-PARTY.txt release/licences-${{ matrix.name }}.txt
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.name }}
          path: release/

  wheel-and-file:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.14"
          check-latest: true
      - uses: actions/setup-node@v6
        with:
          node-version: 24
      - run: pip wheel --no-deps --wheel-dir release .
      - run: pip install --constraint requirements/play.txt release/*.whl
      - name: The tag names the version inside
        run: test "$(ulov --version)" = "ulov ${GITHUB_REF_NAME#v}"
      - run: ulov site release/Ulov.html --table "$TABLE" --address "$ADDRESS"
        env:
          TABLE: ${{ vars.ULOV_TABLE }}
          ADDRESS: ${{ vars.ULOV_ADDRESS }}
      - uses: actions/upload-artifact@v7
        with:
          name: wheel-and-file
          path: release/

  publish:
    needs: [program, wheel-and-file]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v6
      - uses: actions/download-artifact@v8
        with:
          path: release
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" release/* --verify-tag --title "Ulov $GITHUB_REF_NAME" --notes-file .github/release-notes.md
        env:
          GH_TOKEN: ${{ github.token }}
