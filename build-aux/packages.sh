# Sourced by the other scripts: the packages that each needs, as Debian and Ubuntu name them, and the
# steps that they share.
# shellcheck shell=sh disable=SC2034 # The lists are used by those scripts.

build_packages='gcc libc6-dev meson ninja-build pkgconf gettext libxml2-utils python3
  libadwaita-1-dev libgtk-4-dev libepoxy-dev libjson-glib-dev libflint-dev libgmp-dev libmpfr-dev
  libsoup-3.0-dev'
run_packages='libgl1-mesa-dri libegl1 libgl1 libgles2 fonts-inter adwaita-icon-theme
  librsvg2-common webp-pixbuf-loader dconf-gsettings-backend glib-networking ca-certificates'
test_packages='xvfb xauth xdotool xclip x11-utils x11-xkb-utils openbox weston wl-clipboard
  dbus-daemon dbus-bin libglib2.0-bin glslang-tools locales tzdata python3-gi python3-mpmath
  python3-pil python3-dbusmock units python3-pyatspi at-spi2-core desktop-file-utils appstream mandoc'
flatpak_packages='flatpak flatpak-builder elfutils jq'
lint_packages='clang-format clang-tidy flake8 shellcheck'

is_installed() {
  [ "$(dpkg-query -W -f '${db:Status-Status}' "$1" 2>/dev/null)" = installed ]
}

as_root() {
  if [ "$(id -u)" = 0 ]; then "$@"; else sudo "$@"; fi
}

apt_install() {
  echo "Installing:" "$@"
  as_root env DEBIAN_FRONTEND=noninteractive \
    apt-get install --yes --quiet --no-install-recommends "$@"
}

# Installs those of the packages that are missing. An argument is a package or a list of them.
# Without apt it names them and goes on, since Meson will say exactly which library it cannot find.
# shellcheck disable=SC2048,SC2086 # Lists are split into words on purpose.
install_packages() {
  set -- $*
  if ! command -v apt-get >/dev/null; then
    echo "This system has no apt. If something is missing, install your equivalents of:" "$@" >&2
    return
  fi

  missing=
  for package; do
    is_installed "$package" || missing="$missing $package"
  done
  if [ -n "$missing" ]; then
    as_root apt-get update --quiet
    apt_install $missing
  fi

  # Before FLINT 3, Arb and Calcium are packages of their own. Calcium needs Antic, but omits to
  # say so.
  if dpkg --compare-versions "$(dpkg-query -W -f '${Version}' libflint-dev)" lt 3; then
    set -- libflint-arb-dev libcalcium-dev libantic-dev
    if ! { is_installed "$1" && is_installed "$2" && is_installed "$3"; }; then
      [ -n "$missing" ] || as_root apt-get update --quiet
      apt_install "$@"
    fi
  fi
}

# set_up_build FOLDER [MESON OPTION...]
set_up_build() {
  [ -f "$1/build.ninja" ] || meson setup "$@"
}

# Sets $scratch to a new folder, which goes when the script ends.
make_scratch() {
  scratch=$(mktemp -d)
  trap 'rm -rf --one-file-system "$scratch"' EXIT
  trap 'exit 1' INT TERM
}

# copy_sources FOLDER: the checkout as it is now, without what Git ignores.
copy_sources() {
  mkdir -p "$1"
  git ls-files -z --cached --others --exclude-standard | xargs -0 cp --parents -t "$1"
}
