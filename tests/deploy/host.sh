# shellcheck shell=bash
# For the deployment tests that run on the developer's own system.

# shellcheck source=scripts/setup.sh
source "$(dirname "${BASH_SOURCE[0]}")/../../scripts/setup.sh"
# shellcheck source=tests/deploy/checks.sh
source "$root/tests/deploy/checks.sh"

unpacked=$root/build/unpacked
PATH=$PATH:/usr/sbin:$unpacked/usr/bin:$unpacked/usr/sbin

# unpack PROGRAM PACKAGE: puts the program on PATH. Installing its package would start a service.
unpack() {
  if has "$1"; then return; fi
  has apt-get || fail "$1 is needed, and is not on PATH"
  say "Unpacking $2 into $unpacked"
  mkdir -p "$unpacked"
  (
    cd "$scratch" || exit
    download=(apt-get download -qq -o "APT::Sandbox::User=$(id -un)" "$2")
    "${download[@]}" || { as_root apt-get update -qq && "${download[@]}"; }
  )
  dpkg-deb --extract "$scratch/$2"_*.deb "$unpacked"
}

on_bookworm() { grep -qsx 'VERSION_CODENAME=bookworm' /etc/os-release; }

# Unpacking brings no libraries along.
unpack_haproxy() {
  if has haproxy && haproxy -v &>/dev/null; then return; fi
  if on_bookworm; then
    install_packages liblua5.3-0 libopentracing-c-wrapper0
  else
    install_packages liblua5.4-0 libopentracing-c-wrapper0t64 libjemalloc2
  fi
  unpack haproxy haproxy
}

# find_compose: sets `compose` to the command, which needs no engine to read a file.
# shellcheck disable=SC2034 # Used by the scripts that source this one.
find_compose() {
  compose=(docker compose)
  if docker compose version &>/dev/null; then return; fi
  has docker-compose || install_packages docker-compose
  compose=(docker-compose)
}
