#!/bin/sh
# Installs whichever system packages are missing, through apt or Homebrew.
# Usage: system-packages.sh GROUP...   where a group is venv, print, test or browser.
set -eu

debian=""
homebrew=""
for group in "$@"; do
    case $group in
        venv) debian="$debian python3-venv" ;;
        print)
            debian="$debian libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0"
            homebrew="$homebrew pango"
            ;;
        test)
            debian="$debian poppler-utils qpdf ghostscript mupdf-tools fonts-noto-core fonts-noto-cjk"
            homebrew="$homebrew poppler qpdf ghostscript mupdf-tools"
            ;;
        browser) debian="$debian chromium" ;;
        *) echo "Unknown group $group. Choose venv, print, test or browser." >&2; exit 2 ;;
    esac
done

has() { command -v "$1" >/dev/null; }

# Without a way to install, carry on: the libraries may be there by other means, and Sheetpress says if not.
missing=""
if has apt-get && has dpkg-query; then
    for package in $debian; do
        dpkg-query --show --showformat='${Status}' "$package" 2>/dev/null | grep -q 'ok installed' ||
            missing="$missing $package"
    done
    [ -n "$missing" ] || exit 0
    if [ "$(id -u)" = 0 ]; then
        as_root=""
    elif has sudo; then
        as_root=sudo
    else
        echo "Some packages are missing. As root, run: apt-get install$missing" >&2
        exit 0
    fi
    echo "Installing with ${as_root:+sudo }apt-get:$missing" >&2
    # One unreachable third-party source fails the update, but seldom the install.
    $as_root apt-get -qq update || true
    $as_root env DEBIAN_FRONTEND=noninteractive \
        apt-get -qq -o DPkg::Lock::Timeout=120 install --no-install-recommends $missing >/dev/null
elif has brew; then
    for package in $homebrew; do
        brew list "$package" >/dev/null 2>&1 || missing="$missing $package"
    done
    [ -z "$missing" ] || brew install $missing
else
    echo "Found neither apt nor Homebrew. If the next step fails, install your system's:$homebrew" >&2
fi
