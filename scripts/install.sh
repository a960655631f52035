#!/usr/bin/env bash
# Puts the site online on a Debian server. It is a shell script because such a server has no Node.
# shellcheck disable=SC2016
set -euo pipefail
umask 022

USAGE='Usage: sudo bash scripts/install.sh DOMAIN [--dry-run] [--root FOLDER]

Installs Squash Previews as a service behind Caddy, at https://DOMAIN.
Run it again to upgrade, or to change the domain. If the new version fails, the old one returns.

  --dry-run      say what would be done, and change nothing
  --root FOLDER  write the configuration under FOLDER, and only list the other steps'

SOURCE=$(cd "$(dirname "$0")/.." && pwd)
PROGRAM=/opt/squash-previews
# Holds the old program and configuration, and exists only while an upgrade is undecided.
PREVIOUS=$PROGRAM.previous
STATE=/var/lib/squash-previews
SETTINGS=/etc/squash-previews.env
UNIT=/etc/systemd/system/squash-previews.service
TRIAL=$UNIT.d/trial.conf
COMMAND=/usr/local/sbin/squash-previews
ALLOW_FOLDERS=/usr/local/libexec/squash-previews-folders
CADDYFILE=/etc/caddy/Caddyfile
SITE_FILE=/etc/caddy/squash-previews.caddy
CONFIGURATION=("$SETTINGS" "$UNIT" "$UNIT.d" "$COMMAND" "$ALLOW_FOLDERS" "$CADDYFILE" "$SITE_FILE")
NODE_DOWNLOADS=${NODE_DOWNLOADS:-https://nodejs.org/dist/latest-v24.x}
PROGRAM_PATH=$PROGRAM/bin:/usr/local/bin:/usr/bin:/bin
START_SECONDS=900
UPGRADING='The site is being upgraded, so nothing can be saved. Try again in a few minutes. If the installer was cut short, run it again.'

domain='' root='' is_dry='' has_archive='' state_before=''

refuse() {
  printf '%s\n' "$1" >&2
  exit 1
}

read_arguments() {
  while (($#)); do
    case $1 in
      --dry-run) is_dry=1 ;;
      --root)
        [[ -d ${2:-} ]] || refuse '--root needs a folder that exists.'
        root=$2
        shift
        ;;
      -h | --help) echo "$USAGE" && exit ;;
      -*) refuse "There is no option $1."$'\n\n'"$USAGE" ;;
      *)
        [[ -z $domain ]] || refuse "Give one domain, not both $domain and $1."
        domain=$1
        ;;
    esac
    shift
  done
  [[ $domain ]] || refuse "$USAGE"
}

check_domain() {
  local LC_ALL=C label='[a-z0-9]([a-z0-9-]{0,61}[a-z0-9])?'
  [[ ${domain,,} =~ ^($label\.)+[a-z][a-z0-9-]{0,61}[a-z0-9]$ && ${#domain} -le 253 ]] ||
    refuse "\"$domain\" is not a domain. Give the name alone, such as squash.example.org: no https://, port or path, and accents in their xn-- form."
  domain=${domain,,}
}

changes_machine() { [[ -z $is_dry && -z $root ]]; }

check_machine() {
  ((EUID == 0)) || refuse 'Run this as root, with sudo. To see what it would do, add --dry-run.'
  [[ -f /etc/debian_version && -d /run/systemd/system ]] ||
    refuse 'This needs Debian 12 or later, with systemd. docs/guides/hosting.md has other ways.'
  getent ahosts "$domain" >/dev/null ||
    refuse "$domain has no address yet. Point it at this server with an A record, and try again."
  local others
  others=$(ss -Hltnp '( sport = :80 or sport = :443 )' | grep -v '"caddy"' || true)
  [[ -z $others ]] || refuse "Caddy needs ports 80 and 443, but another program has one:"$'\n'"$others"
  exec 9>/run/squash-previews-install.lock
  flock --nonblock 9 || refuse 'The installer is running already. Wait for it to end.'
}

# step DESCRIPTION COMMAND…
step() {
  if changes_machine; then
    echo "== $1"
    "${@:2}"
  else
    echo "Not run: $1"
  fi
}

# write PATH MODE TEXT
write() {
  if [[ $is_dry ]]; then
    echo "Would write $root$1"
  else
    printf '%s\n' "$3" | install -D -m "$2" /dev/stdin "$root$1.new"
    mv "$root$1.new" "$root$1"
    echo "Wrote $root$1"
  fi
}

text_of() { if [[ -e $root$1 ]]; then cat "$root$1"; fi; }

# setting NAME
setting() {
  text_of "$SETTINGS" | sed -nE "s/^\s*$1\s*=\s*//p" | tail -n 1 | sed -E "s/\s+$//; s/^([\"'])(.*)\1$/\2/"
}

install_packages() {
  apt-get update -qq
  DEBIAN_FRONTEND=noninteractive apt-get install -y -qq caddy ca-certificates curl dbus
  id squash &>/dev/null || useradd --system --home-dir "$STATE" --shell /usr/sbin/nologin squash
}

# Beside the copy in use, so that a failed download leaves the site running.
fetch_program() {
  local chip sum next=$PROGRAM.next
  chip=$(dpkg --print-architecture)
  [[ $chip == amd64 || $chip == arm64 ]] || refuse "This needs an amd64 or arm64 server, not $chip."
  rm -rf "$next"
  mkdir -p "$next/downloads"
  (
    cd "$next/downloads"
    sum=$(curl -fsSL "$NODE_DOWNLOADS/SHASUMS256.txt" | grep "linux-${chip/amd64/x64}\.tar\.gz$")
    curl -fsSLO "$NODE_DOWNLOADS/${sum##* }"
    sha256sum --check --quiet <<<"$sum"
    tar -xzf "${sum##* }" -C "$next" --strip-components=1 --no-same-owner
  )
  rm -rf "$next/downloads"
  PATH=$next/bin:$PATH sh "$SOURCE/scripts/install-package.sh" "$next"
}

write_settings() {
  local kept
  kept=$(text_of "$SETTINGS" | sed '/^SITE_URL=/d')
  grep -q '^TRUST_PROXY=' <<<"$kept" || kept+=${kept:+$'\n'}TRUST_PROXY=127.0.0.1
  write "$SETTINGS" 600 "SITE_URL=https://$domain"$'\n'"$kept"
}

# The unit and path.conf are written afresh, so lines added to them move to a file that is not.
keep_own_paths() {
  local own=$UNIT.d/own-paths.conf added
  added=$({ text_of "$UNIT" && text_of "$UNIT.d/path.conf"; } |
    sed -nE ':join; /\\$/ { N; s/\\\n/ /; b join }; /^\s*ReadWritePaths\s*=/p')
  [[ -z $added ]] || write "$own" 644 "$(text_of "$own" && echo '[Service]')"$'\n'"$added"
}

write_service() {
  keep_own_paths
  write "$UNIT" 644 "$(cat "$SOURCE/docs/hosting/squash-previews.service")"
  write "$ALLOW_FOLDERS" 755 "$(cat "$SOURCE/scripts/allow-folders.sh")"
  write "$UNIT.d/path.conf" 644 "[Service]
Environment=PATH=$PROGRAM_PATH
ExecStartPre=+/bin/bash $ALLOW_FOLDERS $UNIT.d/folders.conf squash"
  write "$COMMAND" 755 "#!/bin/sh
# Runs a command as the service's user, with its settings.
if [ -e $PREVIOUS ]; then echo '$UPGRADING' >&2 && exit 1; fi
exec systemd-run --quiet --wait --collect --pipe --pty --uid=squash \\
  --working-directory=$STATE --property=EnvironmentFile=$SETTINGS \\
  --setenv=DATA_DIR=$STATE --setenv=PATH=$PROGRAM_PATH \\
  $PROGRAM/bin/squash-previews \"\$@\""
}

# While an upgrade may yet be undone, Caddy refuses every save, so that going back loses none.
write_caddy() {
  local earlier sites others
  mapfile -t earlier < <(text_of "$SITE_FILE" | sed -nE 's/^([a-z0-9.-]+) \{$/\1/p')
  sites=$(sh "$SOURCE/docs/hosting/caddy-sites.sh" "$domain" "$upstream" "${earlier[@]}")
  if [[ -e $root$PREVIOUS ]]; then
    sites=${sites/"$domain {"/"$domain {
	@saving not method GET HEAD OPTIONS
	header @saving Content-Type application/json
	respond @saving \`{\"error\":{\"code\":\"unavailable\",\"message\":\"$UPGRADING\"}}\` 503"}
  fi
  write "$SITE_FILE" 644 "$sites"
  others=$(text_of "$CADDYFILE")
  grep -qxF "import ${SITE_FILE##*/}" <<<"$others" ||
    write "$CADDYFILE" 644 "$others${others:+$'\n\n'}import ${SITE_FILE##*/}"
}

reload_caddy() {
  systemctl enable --quiet caddy
  systemctl reload-or-restart caddy ||
    refuse 'Caddy refused its configuration. For the cause, run: journalctl -u caddy'
}

start_service() {
  systemctl daemon-reload
  systemctl reset-failed squash-previews 2>/dev/null || true
  systemctl enable --quiet --now squash-previews
}

# In the data folder, and as its user.
in_data() { (cd "$data" && runuser -u squash -- bash -O nullglob -euc "$1"); }

# Renamed first, so that no later run takes a half-removed folder for a whole one.
discard() {
  rm -rf "$1.discarded"
  if [[ -e $1 ]]; then mv "$1" "$1.discarded"; fi
  rm -rf "$1.discarded"
}

begin_upgrade() {
  [[ -e $PROGRAM ]] || return 0
  state_before=$(publishing_state)
  discard "$data/before-upgrade"
  rm -rf "$PREVIOUS.new"
  mkdir -m 700 "$PREVIOUS.new"
  for file in "${CONFIGURATION[@]}"; do
    mkdir -p "$PREVIOUS.new${file%/*}"
    if [[ -e $file ]]; then cp -a "$file" "$PREVIOUS.new$file"; fi
  done
  trap 'go_back_and_report' EXIT
  mv "$PREVIOUS.new" "$PREVIOUS"
}

# A backup would not do: it lacks the sessions, the releases and any hold on publishing.
# Pictures need no copy, as their files never change.
copy_data() {
  [[ -e $data/archive.db ]] || return 0
  in_data 'rm -rf before-upgrade.part && mkdir -m 700 before-upgrade.part
    cp -a --reflink=auto archive.db* release[s] before-upgrade.part
    sync --file-system . && mv before-upgrade.part before-upgrade' ||
    refuse "The database and the pages in $data could not be copied. Make room, and try again."
}

swap_program() {
  reload_caddy
  if [[ -e $PREVIOUS ]]; then
    systemctl daemon-reload
    systemctl stop squash-previews
    copy_data
    mv "$PROGRAM" "$PREVIOUS/program"
    # What a failed version wrote or pruned in those places could not be taken back.
    [[ -z $(setting DEPLOY_TO)$(setting BACKUP_TO) ]] || write "$TRIAL" 644 '[Service]
ExecStart=
ExecStart=/usr/bin/env -u DEPLOY_TO -u BACKUP_TO squash-previews start'
  fi
  mv "$PROGRAM.next" "$PROGRAM"
  start_service
}

# Each step can be repeated, so the next run finishes what a power cut left.
go_back() {
  systemctl stop squash-previews
  rm -rf "$data/before-upgrade.part" "$PROGRAM.next"
  if [[ -e $data/before-upgrade ]]; then
    # The failed version's database is kept, in case a program wrote to it without Caddy.
    in_data "aside=set-aside-$(date -u +%FT%H-%M-%S-%3NZ)"'
      mkdir -m 700 "$aside"
      for file in archive.db*; do mv "$file" "$aside"; done
      rm -rf releases && cp -al before-upgrade/* . && sync --file-system .'
    discard "$data/before-upgrade"
  fi
  if [[ -e $PREVIOUS/program ]]; then
    rm -rf "$PROGRAM"
    mv "$PREVIOUS/program" "$PROGRAM"
  fi
  for file in "${CONFIGURATION[@]}"; do
    rm -rf "$file"
    if [[ -e $PREVIOUS$file ]]; then cp -a "$PREVIOUS$file" "$file"; fi
  done
  discard "$PREVIOUS"
  start_service
  reload_caddy
}

go_back_and_report() {
  trap '' HUP INT TERM PIPE
  go_back
  comes_up is_serving ||
    refuse 'The upgrade was undone, but the old version did not come up either. For the cause, run: journalctl -u squash-previews'
  refuse 'The upgrade was undone. The old version is running again, with all that was saved.'
}

end_upgrade() {
  [[ -e $PREVIOUS ]] || return 0
  if [[ -e $TRIAL ]]; then
    # It may yet refuse those two settings, which it does before it writes anything.
    systemctl stop squash-previews
    rm "$TRIAL"
    start_service
    check_health
  fi
  rm -rf "$PREVIOUS.discarded"
  trap - EXIT
  mv "$PREVIOUS" "$PREVIOUS.discarded"
  write_caddy
  reload_caddy
  discard "$PREVIOUS"
  discard "$data/before-upgrade"
}

ask() { curl -fs --max-time 10 "$@"; }

is_serving() { ask --output /dev/null "http://$upstream/api/health"; }

# Prints nothing unless the server answers.
publishing_state() {
  sed -nE 's/.*"key":"([^"]+)".*/Authorization: Bearer \1/p' "$data/server.json" 2>/dev/null |
    ask --header @- "http://$upstream/api/publish" | grep -oP '"state":"\K\w+' || true
}

has_settled() { is_serving && [[ $(publishing_state) =~ ^(live|held|failed)$ ]]; }

# comes_up CHECK
comes_up() {
  local until=$((SECONDS + START_SECONDS))
  until "$1"; do
    systemctl is-active --quiet squash-previews || return 1
    (($(systemctl show --property NRestarts --value squash-previews) == 0)) || return 1
    ((SECONDS < until)) || return 1
    sleep 1
  done
}

# The old version's pages pass the health call, so the new one must also have published.
# A site that could not publish before is let through, or it could never be upgraded.
check_health() {
  comes_up has_settled && [[ $(publishing_state) != failed || $state_before == failed ]] && return
  journalctl --unit squash-previews --lines 15 --output cat --no-pager >&2
  refuse 'This version did not start and publish. For the whole log, run: journalctl -u squash-previews'
}

wait_for_certificate() {
  local until=$((SECONDS + 90))
  until ask --output /dev/null --connect-to ::127.0.0.1: "https://$domain/api/health"; do
    if ((SECONDS >= until)); then
      echo "There is no certificate yet, and Caddy will keep trying. Check that $domain points at this server and that ports 80 and 443 are open, then see: journalctl -u caddy" >&2
      return
    fi
    sleep 2
  done
  echo "The site is at https://$domain"
}

read_arguments "$@"
check_domain
if changes_machine; then check_machine; fi
data=$(setting DATA_DIR)
[[ $data == /* ]] || data=$STATE${data:+/$data}
port=$(setting PORT)
upstream=127.0.0.1:${port:-4321}
if [[ -e $root$data/archive.db ]]; then has_archive=1; fi

if [[ -e $root$PREVIOUS ]]; then step 'Undo an upgrade that was cut short' go_back; fi
step "Install Debian's Caddy, and add the user squash" install_packages
step "Install Node 24 and this version, for $PROGRAM" fetch_program
step 'Keep any old version and its configuration' begin_upgrade
write_settings
write_service
write_caddy
step 'Start the service and Caddy' swap_program
step 'Wait until this version has published' check_health
step 'Remove any old version' end_upgrade
step "Wait for https://$domain" wait_for_certificate
if [[ $has_archive ]]; then
  echo 'Settings, data and the password are kept. To choose another: sudo squash-previews password --link'
elif [[ $(setting OWNER_PASSWORD) ]]; then
  echo "Log in at https://$domain/admin with the OWNER_PASSWORD in $SETTINGS."
else
  step 'Print a one-time link for choosing the password' "$COMMAND" password --link
fi
