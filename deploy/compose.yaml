# Two nodes, Redis, PostgreSQL and Caddy. Put SITE and POSTGRES_PASSWORD in a .env file beside
# this one, as docs/hosting.md shows, then: docker compose up --build --detach
name: outflank

x-node: &node
  image: outflank
  pull_policy: never
  restart: unless-stopped
  environment:
    OUTFLANK_PUBLIC_URL: https://${SITE:?put SITE=your.host.name in .env}
    OUTFLANK_REDIS_URL: redis://redis:6379
    OUTFLANK_DATABASE_URL: postgres://outflank:${POSTGRES_PASSWORD:?put POSTGRES_PASSWORD in .env}@postgres/outflank
    # No node publishes a port, so only Caddy brings it requests.
    OUTFLANK_TRUSTED_PROXY: 10.0.0.0/8,172.16.0.0/12,192.168.0.0/16,fc00::/7
    OUTFLANK_LOG_FORMAT: json
    # Passed on only if .env sets them.
    OUTFLANK_SMTP_URL:
    OUTFLANK_MAIL_FROM:
    OUTFLANK_SITE_NAME:
    OUTFLANK_CONTACT:
    OUTFLANK_RULES:
    OUTFLANK_CHAT:
    OUTFLANK_SIGN_UP:
  depends_on:
    redis: { condition: service_healthy }
    postgres: { condition: service_healthy }
  networks: [front, storage]
  read_only: true
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  ulimits:
    nofile: 131072

services:
  node1:
    <<: *node
    build:
      context: ..
      dockerfile: deploy/Dockerfile

  node2: *node

  redis:
    image: redis:7-alpine
    restart: unless-stopped
    command: [redis-server, /etc/redis.conf]
    volumes:
      - ./redis.conf:/etc/redis.conf:ro
      - redis:/data
    networks: [storage]
    healthcheck:
      test: [CMD, redis-cli, -e, ping]
      interval: 2s
      start_period: 2m

  postgres:
    image: postgres:15-alpine
    restart: unless-stopped
    environment:
      POSTGRES_USER: outflank
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    volumes:
      - postgres:/var/lib/postgresql/data
    networks: [storage]
    healthcheck:
      test: [CMD, pg_isready, --host=127.0.0.1, --username=outflank]
      interval: 2s
      start_period: 2m

  caddy:
    image: caddy:2-alpine
    restart: unless-stopped
    environment:
      SITE: ${SITE}
      NODES: node1:8080 node2:8080
    ports: ["80:80", "443:443", "443:443/udp"]
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - caddy:/data
    networks: [front]
    ulimits:
      nofile: 262144

networks:
  front:
    # Without it, Docker passes IPv6 visitors on from one IPv4 address, and they share its limits.
    # It needs Docker Engine 27.
    enable_ipv6: true
  storage:
    internal: true

volumes:
  redis:
  postgres:
  caddy:
