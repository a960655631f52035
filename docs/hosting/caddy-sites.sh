#!/bin/sh
# Usage: caddy-sites.sh DOMAIN UPSTREAM [EARLIER...]
# Prints the Caddyfile filled in, and a redirect from each earlier domain. An earlier domain may
# be given as the folder in which Caddy keeps its certificate.
set -eu

domain=$1 upstream=$2
shift 2
sed "s/{\$DOMAIN}/$domain/; s/{\$UPSTREAM}/$upstream/" "$(dirname "$0")/Caddyfile"

printf '%s\n' "$@" | sed 's|.*/||' | grep -E '^[a-z0-9.-]+$' | grep -vixF "$domain" | sort -u |
  while read -r earlier; do
    # Browsers must not keep the redirect, as the site may move back.
    printf '\n%s {\n\theader Cache-Control no-cache\n\tredir https://%s{uri} 308\n}\n' "$earlier" "$domain"
  done
