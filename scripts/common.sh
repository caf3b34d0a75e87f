# What the other scripts share: the Debian and Ubuntu packages, and the release build.

build_packages=(
    g++ cmake ninja-build pkg-config libzstd-dev
    qt6-base-dev qt6-charts-dev qt6-svg-dev libqt6opengl6-dev
    qt6-tools-dev qt6-tools-dev-tools qt6-l10n-tools
    qt6-qpa-plugins qt6-wayland qt6-translations-l10n libqt6svg6 fonts-dejavu-core
)
test_packages=(micropolis-data)

# Installs those of the given packages that are missing.
require_packages() {
    if ! command -v apt-get >/dev/null; then
        echo "This is not Debian or Ubuntu: the README lists what to install by hand." >&2
        return
    fi
    local missing=() package as_root=() present
    # Later releases have folded some of these packages into others, which provide their names.
    present=$(dpkg-query -W -f='${db:Status-Status} ${Package} ${Provides}\n' | grep '^installed' | tr ' ,' '\n\n')
    for package in "$@"; do
        grep -qxF -- "$package" <<<"$present" || missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    echo "Installing: ${missing[*]}" >&2
    ((EUID == 0)) || as_root=(sudo)
    "${as_root[@]}" apt-get update -qq
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}"
}

# Builds the given targets, or everything, in release mode in $root/build.
build() {
    cmake -S "$root" -B "$root/build" -DCMAKE_BUILD_TYPE=Release ${CI:+-DHOLM_WERROR=ON} "${configure_options[@]}" \
        --log-level=WARNING $([[ -f $root/build/CMakeCache.txt ]] || echo -GNinja) >&2
    cmake --build "$root/build" --parallel "$(getconf _NPROCESSORS_ONLN)" ${1:+--target "$@"} >&2
}

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
configure_options=()
