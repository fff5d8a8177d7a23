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
          # The oldest systems on offer, since a program runs only on its builder's and on newer ones.
          - runner: ubuntu-22.04
            program: dist/app/ulov
            pack: tar -czf release/Ulov-linux.tar.gz -C dist/app ulov
          - runner: windows-2022
            program: dist/app/Ulov.exe
            pack: cp dist/app/Ulov.exe release/Ulov-windows.exe
          - runner: macos-15
            program: dist/app/Ulov.app/Contents/MacOS/Ulov
            pack: ditto -c -k --keepParent dist/app/Ulov.app release/Ulov-mac.zip
          - runner: macos-15-intel
            program: dist/app/Ulov.app/Contents/MacOS/Ulov
            pack: ditto -c -k --keepParent dist/app/Ulov.app release/Ulov-mac-intel.zip
    runs-on: ${{ matrix.runner }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - run: python tools/start.py app
      - run: python tools/smoke.py ${{ matrix.program }}
      - run: mkdir release && ${{ matrix.pack }}
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.runner }}
          path: release/

  wheel-and-file:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - run: pip wheel --no-deps --wheel-dir release .
      - run: pip install --constraint requirements/play.txt release/*.whl
      - name: The tag names the version inside
        run: test "$(ulov --version)" = "ulov ${GITHUB_REF_NAME#v}"
      - run: ulov site release/Ulov.html
      - uses: actions/upload-artifact@v4
        with:
          name: wheel-and-file
          path: release/

  publish:
    needs: [program, wheel-and-file]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with:
          path: release
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" release/* --verify-tag --title "Ulov $GITHUB_REF_NAME" --notes-file .github/release-notes.md
        env:
          GH_TOKEN: ${{ github.token }}
