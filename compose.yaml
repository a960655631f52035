services:
  site:
    build: .
    init: true
    restart: unless-stopped
    # The server waits up to two minutes for calls under way.
    stop_grace_period: 150s
    env_file: .env
    environment:
      SITE_URL: https://${DOMAIN:?Put DOMAIN=your.domain in .env}
      # No port of this service is published, so a private address can only be Caddy's.
      TRUST_PROXY: 10.0.0.0/8,172.16.0.0/12,192.168.0.0/16
    volumes:
      - data:/data

  caddy:
    image: caddy:2
    restart: unless-stopped
    environment:
      DOMAIN: ${DOMAIN}
    # Every other domain that Caddy has a certificate for is an earlier one, and redirects.
    command:
      - sh
      - -ec
      - |
        sh /hosting/caddy-sites.sh "$$DOMAIN" site:4321 /data/caddy/certificates/*/* >/etc/caddy/Caddyfile
        exec caddy run --config /etc/caddy/Caddyfile --adapter caddyfile
    ports:
      - '80:80'
      - '443:443'
      - '443:443/udp'
    volumes:
      - ./docs/hosting:/hosting:ro
      - certificates:/data

volumes:
  data:
  certificates:
