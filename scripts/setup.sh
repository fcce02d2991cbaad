# shellcheck shell=bash
# Installing and building, shared by the other scripts. It never changes the working directory.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd -P)
cores=${CMAKE_BUILD_PARALLEL_LEVEL:-$(nproc)}

build_packages=(g++ cmake ninja-build pkgconf protobuf-compiler libprotobuf-dev libsqlite3-dev
  libfmt-dev libspdlog-dev libcli11-dev nlohmann-json3-dev libsodium-dev libutf8proc-dev
  libssl-dev libncurses-dev prometheus-cpp-dev libjemalloc-dev libpq-dev)
if grep -qsx 'VERSION_CODENAME=bookworm' /etc/os-release; then
  # Debian 12's default Boost is older than Boost.URL.
  build_packages+=(libboost1.81-dev libboost-url1.81-dev)
else
  build_packages+=(libboost-dev libboost-url-dev)
fi

# The headers are for the plugin that scripts/tidy builds.
# shellcheck disable=SC2034 # Used by the scripts that source this one.
tidy_packages=(clang-tidy-19 libclang-19-dev llvm-19-dev)

say() { printf '==> %s\n' "$*" >&2; }

fail() {
  printf 'error: %s\n' "$*" >&2
  exit 1
}

has() { command -v "$1" >/dev/null; }

as_root() {
  if ((EUID == 0)); then "$@"; else sudo "$@"; fi
}

# install_packages PACKAGE...: installs those that are missing.
install_packages() {
  if ! has apt-get; then
    say "No apt-get here; expecting the equivalents of these Debian packages: $*"
    return
  fi
  local installed package missing=()
  installed=$(dpkg-query -W -f '${db:Status-Status} ${Package}\n' "$@" 2>/dev/null || true)
  for package; do
    grep -qxF "installed $package" <<<"$installed" || missing+=("$package")
  done
  ((${#missing[@]} > 0)) || return 0

  if ((EUID != 0)) && ! has sudo; then
    fail "packages are missing and there is no sudo. As root, run: apt-get install ${missing[*]}"
  fi
  say "Installing ${missing[*]}"
  if [[ -z ${package_lists_fresh:-} ]]; then
    as_root apt-get update -qq || say "Could not refresh every package list; trying anyway"
    package_lists_fresh=1
  fi
  # Whether to give up a conflicting package, such as an older Boost, is the user's decision.
  as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -q --no-install-recommends \
    --no-remove -o DPkg::Lock::Timeout=300 "${missing[@]}" ||
    fail "apt-get stopped. To see why, or to settle a conflict: apt-get install ${missing[*]}"
}

# Debian's server, without the instance that its package would otherwise create and start.
install_postgres() {
  if compgen -G '/usr/lib/postgresql/*/bin/initdb' >/dev/null; then return; fi
  install_packages postgresql-common
  has apt-get || return 0
  local setting=/etc/postgresql-common/createcluster.d/guandu.conf
  as_root mkdir -p "${setting%/*}"
  echo 'create_main_cluster = false' | as_root tee "$setting" >/dev/null
  install_packages postgresql
  as_root rm "$setting"
}

# install_node_modules build|all: what building the web client needs, or its test tools as well.
install_node_modules() {
  local scope=$1 stamp=$root/node_modules/.installed lock flags=(--include=dev)
  # A Node from elsewhere brings its own npm, and Debian's would conflict with it.
  if ! has node || ! has npm; then install_packages nodejs npm; fi
  lock=$(sha256sum <"$root/package-lock.json")
  if grep -qsxF -e "$scope $lock" -e "all $lock" "$stamp"; then return; fi

  (($(node -p 'parseInt(process.versions.node)') >= 18)) ||
    fail "$(command -v node) is Node $(node --version); the web client needs 18 or later"
  say "Installing the npm packages in package-lock.json"
  [[ $scope == all ]] || flags=(--omit=dev)
  (cd "$root" && npm ci "${flags[@]}" --no-audit --no-fund --no-update-notifier) ||
    fail "npm ci failed"
  echo "$scope $lock" >"$stamp"
}

configure() {
  local preset=$1 stamp=$root/build/$1/.configured
  # Ninja notices every other reason to configure again.
  if [[ $stamp -nt $root/CMakePresets.json ]]; then return; fi
  say "Configuring build/$preset"
  cmake -S "$root" --preset "$preset" --log-level=WARNING
  touch "$stamp"
}

# build PRESET build|all [TARGET...]: everything from a bare system to the built targets.
# Standard input and output are left untouched for the program that runs next.
build() {
  local preset=$1 scope=$2
  mkdir -p "$root/build"
  {
    # Two servers started at once must not both run Ninja.
    flock -n 9 || { say "Waiting for another build in $root/build" && flock 9; }
    install_packages "${build_packages[@]}"
    install_node_modules "$scope"
    configure "$preset"
    ninja -C "$root/build/$preset" -j "$cores" "${@:3}"
  } </dev/null >&2 9>"$root/build/.lock"
}

# build_tests PRESET [TARGET...]
build_tests() {
  install_packages "${build_packages[@]}" libgtest-dev libgmock-dev libbenchmark-dev mold \
    </dev/null >&2
  build "$1" all "${@:2}"
}
