#!/usr/bin/env bash
# The steps of run.sh, as an owner takes them. It installs into the system that it runs on.
set -Eeuo pipefail

[[ $(systemd-detect-virt) == systemd-nspawn && -d /root/given ]] ||
  { echo 'This runs only in the guest that run.sh makes.' >&2 && exit 1; }
cd /root/given

export NODE_DOWNLOADS=file:///root/given/node
export CURL_CA_BUNDLE=/var/lib/caddy/.local/share/caddy/pki/authorities/local/root.crt
PROGRAM=/opt/squash-previews
PACKAGE=$PROGRAM/lib/node_modules/squash-previews
DATA=/var/lib/squash-previews
PASSWORD='a password for this test'
site=one.example

trap 'echo "Failed at line $LINENO: $BASH_COMMAND"' ERR
trap '[[ -e /root/passed ]] || journalctl -u squash-previews -n 40 --no-pager -o cat' EXIT

scene() { echo "#### $1 (after $SECONDS s)"; }
same() { [[ $1 == "$2" ]] || { echo "Expected \"$2\", and got \"$1\"." && false; }; }
has() { [[ $1 == *"$2"* ]] || { echo "Expected \"$2\" in: ${1:0:400}" && false; }; }
eventually() {
  local until=$((SECONDS + 300))
  until "$@"; do
    ((SECONDS < until)) || return 1
    sleep 1
  done
}

call() {
  curl -sS --fail-with-body -b cookies -c cookies -H 'x-csrf: 1' ${2:+--json "$2"} "https://$site$1"
}
log_in() { has "$(call /api/session "{\"password\":\"$PASSWORD\"}")" '"owner":true'; }
is_in_state() { [[ $(call /api/publish) == *"\"state\":\"$1\""* ]]; }
save() { call /api/articles "{\"title\":\"$1\",\"body\":\"Some words.\"}"; }
publish() {
  save "$1" >/dev/null
  eventually is_in_state live
  has "$(call /feed.xml)" "$1"
}
choose_password() {
  local link
  link=$(grep -oP '#link=\K[\w-]+' output)
  call /api/session "{\"link\":\"$link\",\"password\":\"$PASSWORD\"}" >/dev/null
  rm cookies
  log_in
}
ids() { { call /feed.xml && call /daily.xml && call /calendars/1.ics; } | grep -E '<id>|^UID:'; }
redirects() {
  same "$(curl -sS -o /dev/null -w '%{http_code} %{redirect_url}' "https://$1/a/b?c=d")" "308 https://$site/a/b?c=d"
}
install_from() { bash "$1/scripts/install.sh" "$2" 2>&1 | tee output; }
fails_from() {
  if install_from "$@"; then false; fi
  has "$(cat output)" 'The old version is running again'
}
installation() { cat /etc/squash-previews.env /etc/caddy/*addy* && systemctl cat squash-previews && stat -c %i $PROGRAM/bin/node; }
may_write() { nsenter -m -t "$(systemctl show -P MainPID squash-previews)" test -w "$1"; }

scene 'The released installer installs, and the owner publishes'
install_from released one.example
choose_password
publish 'First article'
published_ids=$(ids)
has "$published_ids" '@one.example'
call /api/backups '{}' >/dev/null
install -d -o squash /srv/by-hand
printf 'DEPLOY_TO=/srv/by-hand/site\nBACKUP_TO=/srv/by-hand/copies\n' >>/etc/squash-previews.env
sed -i 's|^ProtectSystem=.*|&\nReadWritePaths=/srv/by-hand|' /etc/systemd/system/squash-previews.service
systemctl daemon-reload
systemctl restart squash-previews
eventually test -e /srv/by-hand/site/deploy-manifest.json

scene 'An upgrade that migrates the database and cannot publish is undone'
cp -a present unbuildable
echo 'throw new Error("This version cannot build.");' >>unbuildable/astro.config.mjs
before=$(installation)
# The owner goes on saving throughout, and each save is either refused or kept.
(
  while [[ ! -e enough ]]; do
    call /api/articles "{\"title\":\"Draft $SECONDS.\",\"body\":\"\",\"draft\":true}" >>replies 2>&1 || true
    sleep 1
  done
) &
fails_from unbuildable one.example
touch enough
wait
compgen -G "$DATA/backups/*-format-*.tar"
same "$(installation)" "$before"
same "$(find /srv/by-hand -name '*owner.json')" ''
has "$(cat replies)" 'The site is being upgraded'
articles=$(call /api/articles)
grep -oP 'Draft \d+\.' replies | sort -u >saved
while read -r title; do has "$articles" "$title"; done <saved
same "$(ids)" "$published_ids"

scene 'An upgrade to a new domain keeps the ids and the paths added by hand'
install_from present two.example
site=two.example
log_in
has "$(call /feed.xml)" 'href="https://two.example/'
same "$(ids)" "$published_ids"
redirects one.example
may_write /srv/by-hand
cmp present/package-lock.json $PACKAGE/package-lock.json
same "$(echo $PROGRAM* $DATA/before-upgrade*)" "$PROGRAM $DATA/before-upgrade*"
publish 'Second article'
eventually test -e /srv/by-hand/copies/squash-previews-owner.json
eventually grep -q 'Second article' /srv/by-hand/site/feed.xml
published_ids=$(ids)

scene 'New folders in the settings need only a restart'
printf 'DEPLOY_TO="/srv/the site"\nBACKUP_TO=/home/owner/copies\n' >>/etc/squash-previews.env
systemctl restart squash-previews
eventually test -e '/srv/the site/feed.xml'
may_write /home/owner/copies
if may_write /srv; then false; fi
squash-previews rollback
is_in_state held

scene 'An upgrade that does not start is undone, with its change of domain'
cp -a present crashing
echo 'throw new Error("This version cannot start.");' >crashing/src/cli/start.ts
before=$(installation)
fails_from crashing three.example
same "$(installation)" "$before"
is_in_state held
squash-previews rollback --resume

scene 'An upgrade that is killed is finished by the next, and every earlier domain redirects'
bash crashing/scripts/install.sh two.example &
until [[ -e $PROGRAM.previous/program ]]; do kill -0 $! && sleep 0.05; done
kill -KILL $!
flock /run/squash-previews-install.lock true
install_from present three.example
has "$(cat output)" 'Undo an upgrade that was cut short'
site=three.example
log_in
redirects one.example
redirects two.example
same "$(ids)" "$published_ids"
may_write /srv/by-hand

scene 'This installer installs afresh, and the owner publishes'
systemctl disable --now squash-previews
rm -r $PROGRAM $DATA /etc/squash-previews.env /etc/systemd/system/squash-previews.service* /etc/caddy/squash-previews.caddy
userdel squash
install_from present three.example
choose_password
publish 'Third article'
has "$(ids)" '@three.example'

scene 'Passed'
touch /root/passed
