# shellcheck shell=bash
# Clean Debian roots: by Docker where an engine runs, and else by buildah, which needs root.

# shellcheck source=tests/deploy/host.sh
source "$(dirname "${BASH_SOURCE[0]}")/host.sh"

if docker version &>/dev/null; then
  engine=docker
else
  engine=buildah
  install_packages buildah debootstrap
fi

# These two settings work within another container as well.
buildah() {
  as_root env BUILDAH_ISOLATION="${BUILDAH_ISOLATION:-chroot}" \
    STORAGE_DRIVER="${STORAGE_DRIVER:-vfs}" buildah "$@"
}

# bootstrap SUITE IMAGE: from the mirror that this system uses, and with its npm registry.
bootstrap() {
  local tree=$scratch/$1 mirror container
  # shellcheck disable=SC2016 # A field of apt's.
  mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Origin: Debian' 'Label: Debian' | sort -u)
  say "Bootstrapping Debian $1"
  as_root debootstrap --variant=minbase "$1" "$tree" "${mirror%%$'\n'*}" >"$scratch/debootstrap.log"
  container=$(buildah from scratch)
  buildah copy --quiet "$container" "$tree" /
  as_root rm -rf "$tree"
  buildah config --env PATH=/usr/local/bin:/usr/sbin:/usr/bin --env HOME=/root \
    --env "npm_config_registry=$(npm config get registry)" "$container"
  if [[ -f ${NODE_EXTRA_CA_CERTS:-} ]]; then
    buildah copy --quiet "$container" "$NODE_EXTRA_CA_CERTS" /etc/npm-authorities.pem
    buildah config --env NODE_EXTRA_CA_CERTS=/etc/npm-authorities.pem "$container"
  fi
  buildah commit --quiet --rm "$container" "$2"
}

# find_base SUITE: sets `base` to an image of that release, with nothing added.
find_base() {
  if [[ $engine == docker ]]; then
    base=debian:$1-slim
  else
    base=localhost/debian:$1
    buildah inspect --type image "$base" &>/dev/null || bootstrap "$1" "$base"
  fi
}

# build_image TAG BUILD_FOLDER OPTION...: only buildah can keep the build in a folder outside.
build_image() {
  local options=(--file "$root/deploy/Dockerfile" --tag "$1" "${@:3}")
  if [[ $engine == docker ]]; then
    docker build "${options[@]}" "$root"
  else
    buildah bud --layers --format docker --volume "$2:/src/build" "${options[@]}" "$root"
  fi
}

# image_setting IMAGE FIELD
image_setting() {
  if [[ $engine == docker ]]; then
    docker image inspect --format "{{.Config.$2}}" "$1"
  else
    buildah inspect --type image --format "{{.Docker.Config.$2}}" "$1"
  fi
}

# inside IMAGE [--user USER | --volume FROM:TO]... SCRIPT [ARGUMENT...]: runs one of inside/ in a
# new container.
inside() {
  local image=$1 options=(--volume "$root/tests/deploy:/checks:ro") container status=0
  shift
  while [[ $1 == --* ]]; do options+=("$1" "$2") && shift 2; done
  if [[ $engine == docker ]]; then
    docker run --rm "${options[@]}" --entrypoint "/checks/inside/$1" "$image" "${@:2}"
  else
    container=$(buildah from --pull-never "$image")
    buildah run "${options[@]}" "$container" -- "/checks/inside/$1" "${@:2}" </dev/null || status=$?
    buildah rm "$container" >/dev/null
    return "$status"
  fi
}
