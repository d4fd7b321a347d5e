# Builds the game for Android, the iOS simulator and the browser, with the real toolchains.
name: Platforms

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

env:
  RUSTUP_TOOLCHAIN: "1.95"

jobs:
  android:
    runs-on: ubuntu-24.04
    timeout-minutes: 90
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
      - run: gradle -p android assembleRelease bundleRelease
      - name: Check the entry point and the 16 KB pages
        run: |
          unzip -p android/app/build/outputs/apk/release/app-release.apk lib/arm64-v8a/libred_ink_mobile.so >library.so
          readelf --wide --dyn-syms library.so | grep -w ANativeActivity_onCreate
          test "$(readelf --wide --segments library.so | awk '$1 == "LOAD" { print $NF }' | sort -u)" = 0x4000
      - uses: actions/upload-artifact@v4
        with:
          name: android
          path: |
            android/app/build/outputs/apk/release/app-release.apk
            android/app/build/outputs/bundle/release/app-release.aab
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
