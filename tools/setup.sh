# What the scripts share: each sources this, and then asks for what it needs.
# shellcheck shell=bash

set -euo pipefail
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
cache=${XDG_CACHE_HOME:-$HOME/.cache}/red-ink

# To build the game, and to open its window.
game_packages=(build-essential pkg-config libasound2-dev libudev-dev libxkbcommon-x11-0 libxcursor1 libxi6 libx11-xcb1 libvulkan1 mesa-vulkan-drivers)

# Installs whichever of these Debian packages are missing.
need_packages() {
  [[ $(uname) == Linux ]] || return 0
  if ! command -v apt-get >/dev/null; then
    echo "This is not Debian or Ubuntu. If something is missing, install your system's own: $*" >&2
    return 0
  fi
  local package missing=() as_root=()
  for package; do
    dpkg-query -W -f='${db:Status-Status}\n' "$package" 2>/dev/null | grep -qx installed || missing+=("$package")
  done
  ((${#missing[@]})) || return 0
  ((EUID == 0)) || as_root=(sudo)
  echo "Installing ${missing[*]}" >&2
  "${as_root[@]}" apt-get update -qq >&2
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2
}

need_rust() {
  PATH=$PATH:${CARGO_HOME:-$HOME/.cargo}/bin
  if ! command -v cargo >/dev/null; then
    echo "Red Ink needs Rust 1.95 or later. Install it with rustup, and run this again." >&2
    exit 1
  fi
}

# Puts a Python with the art scripts' libraries and linters first on the path.
need_python() {
  local venv=$cache/venv
  if ! cmp -s "$root/tools/requirements.txt" "$venv/requirements.txt"; then
    python3 -c 'import ensurepip' 2>/dev/null || need_packages python3-venv
    python3 -m venv "$venv"
    "$venv/bin/pip" install --quiet --disable-pip-version-check -r "$root/tools/requirements.txt"
    cp "$root/tools/requirements.txt" "$venv/"
  fi
  PATH=$venv/bin:$PATH
}

# Readies Rust for another platform, and leaves in `target_flags` any flag that cargo then needs.
# Where rustup cannot add a target, the standard library is built from its source.
need_target() {
  target_flags=()
  rustup target add "$1" 2>/dev/null && return
  local link
  link=$(rustc --print sysroot)/lib/rustlib/src
  [[ -e $link ]] || rustup component add rust-src 2>/dev/null || {
    micromamba create -q -y -p "$cache/rust-src" -c conda-forge --no-deps "rust-src=$(rustc -V | cut -d' ' -f2)"
    ln -sfn "$cache/rust-src/lib/rustlib/src" "$link"
  }
  export RUSTC_BOOTSTRAP=1
  target_flags+=(-Zbuild-std=std,panic_abort,panic_unwind)
}
