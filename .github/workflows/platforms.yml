# Keeps testers' builds for every platform, runs the tests that Windows and macOS can, and can publish the web version.
name: Platforms

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:
    inputs:
      publish:
        description: Publish the web version to GitHub Pages
        type: boolean
        default: false

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.event_name }}-${{ github.ref }}
  cancel-in-progress: true

env:
  RUSTUP_TOOLCHAIN: "1.95"

defaults:
  run:
    shell: bash

jobs:
  tests:
    strategy:
      fail-fast: false
      matrix:
        runner: [windows-2025, macos-26]
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 120
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --no-self-update
      - uses: Swatinem/rust-cache@v2
        with:
          cache-on-failure: true
      - name: The rules
        run: cargo test --locked --package red-ink-sim
      # Within these modules, a test that needs Linux says so itself.
      - name: The saves
        if: ${{ !cancelled() }}
        run: >-
          cargo test --locked --package red-ink --test game --
          backups:: board:: command_line:: crashes:: damage:: lifecycle::
          released:: replays:: resuming:: settings:: tables::

  desktop:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { name: linux, runner: ubuntu-24.04 }
          - { name: windows, runner: windows-2025 }
          - { name: macos, runner: macos-26 }
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 120
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --no-self-update
      - uses: Swatinem/rust-cache@v2
      - run: tools/package
      - name: Check that it starts
        run: target/release/red-ink check
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.name }}
          path: dist/*
          if-no-files-found: error

  android:
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    env:
      # A pull request's code is not given the key.
      OWN_KEY: ${{ github.event_name != 'pull_request' && secrets.ANDROID_KEYSTORE != '' }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: 17
      - uses: gradle/actions/setup-gradle@v4
        with:
          gradle-version: "8.14.3"
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --target aarch64-linux-android
      - uses: Swatinem/rust-cache@v2
      - run: cargo install --locked cargo-ndk@4.1.2
      - name: Install the NDK
        run: |
          "$ANDROID_HOME/cmdline-tools/latest/bin/sdkmanager" "ndk;$(sed -n 's/^redInkNdk=//p' android/gradle.properties)"
      - name: Build the test app, with the public key
        if: env.OWN_KEY != 'true'
        run: |
          gradle -p android assembleRelease bundleRelease
          test "$(jq -r .applicationId android/app/build/outputs/apk/release/output-metadata.json)" = game.redink.test
      - name: Build the real app, with the repository's own key
        if: env.OWN_KEY == 'true'
        env:
          KEYSTORE: ${{ secrets.ANDROID_KEYSTORE }}
          ORG_GRADLE_PROJECT_redInkKeystore: ${{ runner.temp }}/own.keystore
          ORG_GRADLE_PROJECT_redInkKeystorePassword: ${{ secrets.ANDROID_KEYSTORE_PASSWORD }}
          ORG_GRADLE_PROJECT_redInkKeyAlias: ${{ secrets.ANDROID_KEY_ALIAS }}
          ORG_GRADLE_PROJECT_redInkKeyPassword: ${{ secrets.ANDROID_KEY_PASSWORD }}
        run: |
          trap 'rm -f "$RUNNER_TEMP/own.keystore"' EXIT
          base64 --decode <<<"$KEYSTORE" >"$RUNNER_TEMP/own.keystore"
          gradle -p android --no-daemon assembleRelease bundleRelease
      - name: Check the entry point and the 16 KB pages
        run: |
          unzip -p android/app/build/outputs/apk/release/app-release.apk lib/arm64-v8a/libred_ink_mobile.so >library.so
          readelf --wide --dyn-syms library.so | grep -w ANativeActivity_onCreate
          test "$(readelf --wide --segments library.so | awk '$1 == "LOAD" { print $NF }' | sort -u)" = 0x4000
      - uses: actions/upload-artifact@v4
        with:
          name: android
          path: android/app/build/outputs/apk/release/app-release.apk
          if-no-files-found: error
      - uses: actions/upload-artifact@v4
        if: env.OWN_KEY == 'true'
        with:
          name: android-store
          path: android/app/build/outputs/bundle/release/app-release.aab
          if-no-files-found: error

  ios:
    # Its Xcode is 26. The iOS 27 SDK requires scenes, which winit lacks.
    runs-on: macos-26
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - uses: Swatinem/rust-cache@v2
      - run: >-
          xcodebuild -project ios/RedInk.xcodeproj -scheme RedInk -configuration Release
          -destination 'generic/platform=iOS Simulator' -derivedDataPath ios/build ARCHS=arm64 build
      # An artifact would lose the executable's mode.
      - run: tar -czf RedInk.app.tar.gz -C ios/build/Build/Products/Release-iphonesimulator RedInk.app
      - uses: actions/upload-artifact@v4
        with:
          name: ios-simulator
          path: RedInk.app.tar.gz
          if-no-files-found: error

  web:
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - uses: Swatinem/rust-cache@v2
      - run: tools/web
      - uses: actions/upload-artifact@v4
        with:
          name: web
          path: web/dist
          if-no-files-found: error

  # Only this job may write, and it runs none of the repository's code.
  publish:
    if: inputs.publish || (github.event_name == 'push' && vars.PUBLISH_WEB == 'true')
    needs: web
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    permissions:
      pages: write
      id-token: write
    concurrency: pages
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/download-artifact@v5
        with:
          name: web
          path: site
      - uses: actions/upload-pages-artifact@v4
        with:
          path: site
      - id: deploy
        uses: actions/deploy-pages@v4
