name: Systems

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

env:
  OPT_OUT_TRACKING: 'true'

defaults:
  run:
    shell: bash

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        system: [ubuntu-24.04, ubuntu-24.04-arm, macos-15, windows-2025]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: '17'
          cache: maven
      - name: Install what FFmpeg needs on Arm
        if: runner.os == 'Linux' && runner.arch == 'ARM64'
        run: sudo apt-get update -q && sudo apt-get install -q -y libva2 libva-drm2 libdrm2
      - name: Build the archive
        run: mvn -B -ntp -Prelease -Dquick -Dgpg.skip -Dmaven.test.skip -pl chessvision-cli -am package
      - name: Read the sample with it
        run: |
          mkdir -p target
          unzip -q chessvision-cli/target/chessvision-*.zip -d target/archive
          launcher=$(echo target/archive/*/chessvision)
          if [ "$RUNNER_OS" = Windows ]; then launcher=$launcher.cmd; fi
          "$launcher" read docs/images/sample.png | grep -F '4kb1r/p2n1ppp/4q3/4p1B1/4P3/1Q6/PPP2PPP/2KR4 w k - 0 1'
      - name: Test the libraries and the command line
        run: mvn -B -ntp -Dquick -pl chessvision-cli -am test

  android:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: '17'
          cache: maven
      - run: mvn -B -ntp -Pandroid -pl chessvision-android -am test
