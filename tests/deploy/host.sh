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
