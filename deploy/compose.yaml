# Bela, Redis and Caddy:
#   BELA_DOMAIN=bot.example.com APP_DIR=/srv/bela docker compose -f deploy/compose.yaml up -d --build
# APP_DIR holds the app and its .env, and belongs to user 10001.
name: bela

x-service: &service
  restart: unless-stopped
  read_only: true
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  logging:
    driver: local

services:
  bela:
    <<: *service
    build:
      context: ..
      dockerfile: deploy/Dockerfile
    command: [serve, "${APP:-app.py}", --host, 0.0.0.0, --port, "8080"]
    environment:
      BELA_REDIS_URL: redis://redis:6379/0
      BELA_PUBLIC_URL: https://${BELA_DOMAIN:?set it to your domain}
    volumes:
      - ${APP_DIR:?set it to the folder of your app}:/app
      - data:/data
    tmpfs: [/tmp]
    networks: [default, store]
    init: true
    stop_grace_period: 90s
    depends_on:
      redis:
        condition: service_healthy

  redis:
    <<: *service
    image: redis:7.2.10-alpine
    user: redis
    # It has no password, because only Bela is on its network.
    command: [redis-server, /etc/bela-redis.conf, --protected-mode, "no"]
    volumes:
      - ./redis.conf:/etc/bela-redis.conf:ro
      - redis:/data
    networks: [store]
    healthcheck:
      test: [CMD-SHELL, "redis-cli ping | grep -q PONG"]
      interval: 10s

  caddy:
    <<: *service
    image: caddy:2.10.0-alpine
    cap_add: [NET_BIND_SERVICE]
    environment:
      BELA_DOMAIN: ${BELA_DOMAIN}
      BELA_WORKERS: bela:8080
    ports: ["80:80", "443:443"]
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - caddy-data:/data
      - caddy-config:/config

networks:
  store:
    internal: true

volumes:
  data:
  redis:
  caddy-data:
  caddy-config:
