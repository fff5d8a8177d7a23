# Ulov on the internet, with HTTPS: ULOV_DOMAIN=games.example.org docker compose up -d
services:
  ulov:
    build: .
    restart: unless-stopped
    environment:
      ULOV_ALLOW_HOST: ${ULOV_DOMAIN:?Set ULOV_DOMAIN to the name that points to this computer}
      # Its port is not published, so only Caddy can call it from these networks.
      ULOV_TRUST_PROXY: 10.0.0.0/8,172.16.0.0/12,192.168.0.0/16
    volumes:
      - games:/data

  caddy:
    image: caddy:2
    restart: unless-stopped
    depends_on: [ulov]
    environment:
      ULOV_DOMAIN: ${ULOV_DOMAIN}
    ports: ["80:80", "443:443"]
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data

volumes:
  games:
  certificates:
