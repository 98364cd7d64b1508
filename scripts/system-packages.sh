#!/bin/sh
# Installs those of the named programs that are missing, where that needs no password. Otherwise it says how, and fails.
# Usage: system-packages.sh [libtidy] [xsltproc] [chromium] [firefox] [venv]
set -u

has() { command -v "$1" >/dev/null 2>&1; }

present() {
    case $1 in
    libtidy) { PATH=$PATH:/sbin:/usr/sbin ldconfig -p 2>/dev/null | grep -q libtidy; } ||
        { has brew && brew list tidy-html5 >/dev/null 2>&1; } ;;
    firefox) has firefox-esr || has firefox ;;
    *) has "$1" ;;
    esac
}

manager=$(for each in apt-get dnf pacman apk brew; do has $each && echo $each && break; done)

package() {
    case $manager:$1 in
    apt-get:libtidy) echo libtidy-dev ;; # the library's own package is renamed with each release
    apt-get:firefox) echo firefox-esr ;;
    apt-get:venv) echo python3-venv ;;
    pacman:libtidy) echo tidy ;;
    apk:libtidy) echo tidyhtml-libs ;;
    brew:libtidy) echo tidy-html5 ;;
    apt-get:xsltproc) echo xsltproc ;;
    *:xsltproc) echo libxslt ;;
    *) echo "$1" ;;
    esac
}

missing=
for name; do present "$name" || missing="$missing $(package "$name")"; done
[ -n "$missing" ] || exit 0

case $manager in
apt-get) install="apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends" ;;
dnf) install="dnf install -y -q" ;;
pacman) install="pacman -S --noconfirm" ;;
apk) install="apk add" ;;
brew) install="brew install" ;;
*) echo "Please install:$missing" >&2 && exit 1 ;;
esac

echo "Installing$missing"
if [ "$manager" = brew ] || [ "$(id -u)" = 0 ]; then
    sh -c "$install$missing" >/dev/null && exit 0
elif sudo -n true 2>/dev/null; then
    sudo -n sh -c "$install$missing" >/dev/null && exit 0
fi
echo "Could not install it. As root, run: $install$missing" >&2
exit 1
