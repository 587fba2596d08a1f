# Tests and packages on all three systems. Checked with actionlint; it has not run yet.
name: Test and package

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

defaults:
  run:
    shell: bash

jobs:
  linux:
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v4
      - name: Allow the user namespaces that the sandbox and the tests use
        run: sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
      - run: .ci/run
      - run: make package
      - uses: actions/upload-artifact@v4
        with:
          name: linux
          path: |
            dist/*.deb
            dist/*.tar.xz
          if-no-files-found: error

  # Qt's wheels hold no licence texts, so the other systems take them from Ubuntu's packages.
  licence-texts:
    runs-on: ubuntu-24.04
    timeout-minutes: 10
    steps:
      - uses: actions/checkout@v4
      - run: sudo apt-get update && python3 packaging/bundle/licences.py build/licence-texts
      - uses: actions/upload-artifact@v4
        with:
          name: licence-texts
          path: build/licence-texts

  windows:
    needs: licence-texts
    runs-on: windows-2025
    timeout-minutes: 90
    steps:
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - uses: actions/download-artifact@v4
        with:
          name: licence-texts
          path: build/licence-texts
      - run: python -m pip install -r packaging/requirements-dev.txt
      - run: python -m pytest -m "not long"
        env:
          QT_QPA_PLATFORM: offscreen
      - name: Install NSIS
        run: |
          choco install nsis --no-progress
          echo 'C:\Program Files (x86)\NSIS' >>"$GITHUB_PATH"
      - run: python packaging/windows/build.py
      - name: Install, run, upgrade and uninstall
        run: |
          WINDOWS_INSTALLER=$(cygpath -wa dist/*-windows-x64.exe) \
            python -m pytest -m long tests/windows/test_installer.py
      - uses: actions/upload-artifact@v4
        with:
          name: windows
          path: dist/*.exe
          if-no-files-found: error

  macos:
    needs: licence-texts
    runs-on: macos-15
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - uses: actions/download-artifact@v4
        with:
          name: licence-texts
          path: build/licence-texts
      - run: python -m pip install -r packaging/requirements-dev.txt
      - name: Run the tests that need nothing of Linux
        run: |
          python -m pytest -m "not long" tests/protocol tests/policy tests/engine tests/emulator \
            tests/host/test_macos.py tests/runtime/test_macos.py
      - run: python packaging/macos/build.py
      - name: Install, run and uninstall
        run: |
          app="/Applications/BOINC Desktop.app/Contents"
          sudo installer -pkg dist/*.pkg -target /
          "$app/MacOS/boinc-desktop" resume
          "$app/MacOS/boinc-desktop" demo --headless
          sudo "$app/Resources/uninstall" --delete-data
      - uses: actions/upload-artifact@v4
        with:
          name: macos
          path: dist/*.pkg
          if-no-files-found: error
