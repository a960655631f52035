#!/usr/bin/env bash
# Usage: allow-folders.sh DROP-IN USER
# Runs as root before each start of the service, with its settings and in its working folder.
# It lets the service write to the folders that they name, so a new one needs only a restart.
set -euo pipefail
umask 022

drop_in=$1 user=$2
before=$(if [[ -e $drop_in ]]; then cat "$drop_in"; fi)
lines='[Service]'

for name in DATA_DIR DEPLOY_TO BACKUP_TO; do
  read -r value <<<"${!name:-}"
  [[ $value && $value != *://* ]] || continue
  folder=$(realpath --canonicalize-missing -- "$value")
  # The service has its own folder already, and root should make nothing there.
  [[ $(realpath --canonicalize-missing --no-symlinks -- "$value")/ != "$PWD"/* ]] || continue

  quoted=$(sed 's/[\\"]/\\&/g; s/%/%%/g' <<<"$folder")
  line="ReadWritePaths=\"-$quoted\""
  lines+=$'\n'$line
  # The service is shown none of these, unless a folder is mounted back in.
  case $folder/ in
    /home/* | /root/*) lines+=$'\n'"ProtectHome=tmpfs"$'\n'"BindPaths=-\"$quoted\"" ;;
    /tmp/* | /var/tmp/*) lines+=$'\n'"BindPaths=-\"$quoted\"" ;;
  esac

  # Only a new setting gets its folder made: one that has gone may be on a disk that is unplugged.
  if [[ ! -e $folder && $before != *"$line"* ]]; then
    install -d -o "$user" "$folder" || echo "$name names $folder, which could not be made." >&2
  fi
done

[[ $lines != "$before" ]] || exit 0
printf '%s\n' "$lines" >"$drop_in.new"
mv "$drop_in.new" "$drop_in"
systemctl daemon-reload
