#!/usr/bin/env bash
# Runs the installer whole, in a Debian guest that boots its own systemd and has no network.
set -euo pipefail
umask 022

USAGE='Usage: sudo npm run test:installer [-- FOLDER]

It needs debootstrap and systemd-container, and takes Node 24, the Debian mirror and the npm
registry from this machine. The base system and the downloads stay in FOLDER for the next run.'

RELEASED=03a6a20
SOURCE=$(cd "$(dirname "$0")/../.." && pwd)

if ((EUID != 0)) || ! hash debootstrap systemd-nspawn || (($(node -p 'parseInt(process.versions.node)') < 24)); then
  echo "$USAGE" >&2
  exit 1
fi

scratch=$(mktemp -d)
trap 'rm -rf --one-file-system "$scratch"' EXIT
kept=$(realpath -m "${1:-$scratch}")
guest=$scratch/guest
given=$guest/root/given

make_base() {
  local mirror suite
  # shellcheck disable=SC2016
  read -r mirror suite < <(apt-get indextargets --format '$(REPO_URI) $(CODENAME)' 'Label: Debian' | grep -v -- '-[a-z]*$')
  rm -rf --one-file-system "$kept/base.part"
  debootstrap --variant=minbase --include=systemd,systemd-sysv,dbus,iproute2,ca-certificates,curl,caddy \
    "$suite" "$kept/base.part" "$mirror"
  mv "$kept/base.part" "$kept/base"
}

copy_sources() {
  mkdir -p "$given/released" "$given/present"
  git -C "$SOURCE" archive "$RELEASED" | tar -x -C "$given/released"
  git -C "$SOURCE" ls-files -z --cached --others --exclude-standard |
    tar -c -C "$SOURCE" --null --ignore-failed-read -T - | tar -x -C "$given/present"
  sed -i 's|^NODE_DOWNLOADS=.*|NODE_DOWNLOADS=file:///root/given/node|' "$given/released/scripts/install.sh"
}

pack_node() {
  local archive home
  archive=node-linux-$(node -p process.arch).tar.gz
  home=$(node -p 'path.dirname(path.dirname(process.execPath))')
  [[ $home != /usr && $home != /usr/local ]] ||
    { echo "This needs a Node in a folder of its own, and this one is in $home." >&2 && exit 1; }
  mkdir "$given/node"
  tar -c -C "${home%/*}" "${home##*/}" | gzip -1 >"$given/node/$archive"
  (cd "$given/node" && sha256sum "$archive" >SHASUMS256.txt)
}

# Installing both versions here fills the cache that the guest's npm reads.
fetch_packages() (
  export npm_config_cache=$kept/npm-cache npm_config_prefer_offline=true
  cd "$scratch"
  npm install --global --prefix "$scratch/released" --ignore-scripts "./$(npm pack --silent "$given/released")"
  sh "$given/present/scripts/install-package.sh" "$scratch/present"
  cp -a "$kept/npm-cache" "$guest/root/.npm"
  printf 'offline=true\nregistry=%s\n' "$(npm config get registry)" >"$guest/root/.npmrc"
)

prepare_guest() {
  : >"$guest/etc/apt/sources.list"
  echo '127.0.0.1 localhost one.example two.example three.example' >"$guest/etc/hosts"
  # Caddy signs its own certificates.
  printf '{\n\tlocal_certs\n\tskip_install_trust\n}\n' >"$guest/etc/caddy/Caddyfile"
  cat >"$guest/etc/systemd/system/installer-test.service" <<UNIT
[Unit]
Requires=multi-user.target
After=multi-user.target
SuccessAction=poweroff
FailureAction=poweroff

[Service]
Type=oneshot
User=root
ExecStart=/bin/bash /root/given/present/scripts/installer-test/guest.sh
StandardOutput=tty
UNIT
}

mkdir -p "$kept"
[[ -d $kept/base ]] || make_base
cp -a "$kept/base" "$guest"
copy_sources
pack_node
fetch_packages
prepare_guest
systemd-nspawn --quiet --directory "$guest" --boot --private-network --register=no --keep-unit \
  --link-journal=no --resolv-conf=off --console=read-only \
  systemd.unit=installer-test.service systemd.show_status=no systemd.mask=console-getty.service
[[ -e $guest/root/passed ]] || { echo 'The installer failed its test.' >&2 && exit 1; }
echo 'The installer passed its test.'
