#!/bin/sh
# Installs what the tests need and the machine lacks: "chromium", or "all" three browsers.
set -eu

lacks() { ! command -v "$1" >/dev/null; }

missing=""
.venv/bin/python -c 'import bowdrill.cli.chromium as c; exit(not c.find_chromium())' || missing="chromium"
if [ "$(uname)" = Linux ] && ! fc-list 2>/dev/null | grep -q 'Noto Sans CJK'; then
  missing="$missing fonts-noto-cjk fonts-noto-color-emoji"
fi
if [ "$1" = all ]; then
  lacks firefox-esr && lacks firefox && missing="$missing firefox-esr"
  lacks WebKitWebDriver && missing="$missing webkit2gtk-driver"
  lacks xvfb-run && missing="$missing xvfb xauth"
fi
[ -n "$missing" ] || exit 0

echo "Installing:$missing"
# Ubuntu's browser packages are snaps, so there Playwright fetches its own Chromium.
if grep -qs '^ID=debian' /etc/os-release; then
  sudo=$([ "$(id -u)" = 0 ] || echo sudo)
  $sudo apt-get update -qq
  # shellcheck disable=SC2086
  $sudo env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq $missing >/dev/null
elif [ "$1" = chromium ]; then
  .venv/bin/playwright install --with-deps chromium
else
  echo "Install these, then try again:$missing" >&2
  exit 1
fi
