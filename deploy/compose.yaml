# Guandu behind Caddy, and Prometheus with `--profile monitoring`. Settings go in a file `.env`
# beside this one: see docs/deployment.md.

x-confined: &confined
  restart: unless-stopped
  read_only: true
  tmpfs: [/tmp]
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  logging:
    driver: local

services:
  guandu:
    <<: *confined
    build:
      context: ..
      dockerfile: deploy/Dockerfile
    environment:
      GUANDU_ADMIN_TOKEN: ${ADMIN_TOKEN:-}
      GUANDU_BACKUP_EVERY: ${BACKUP_EVERY:-1d}
      GUANDU_BASE_PATH: ${BASE_PATH:-}
      GUANDU_LOG_FORMAT: json
      GUANDU_TRUSTED_PROXY: ${BACKEND_SUBNET:-172.30.200.0/28}
    ulimits:
      nofile: 65536
    volumes: ["data:/data"]
    networks: [backend]

  proxy:
    <<: *confined
    image: caddy:2
    cap_add: [NET_BIND_SERVICE]
    environment:
      SITE_ADDRESS: ${SITE_ADDRESS:-localhost}
      BASE_PATH: ${BASE_PATH:-}
      UPSTREAM: guandu:8080
    ports: ["80:80", "443:443", "443:443/udp"]
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
      - proxy-state:/config
    networks: [default, backend]
    depends_on: [guandu]

  prometheus:
    <<: *confined
    image: prom/prometheus:v3.5.0
    profiles: [monitoring]
    environment:
      ADMIN_TOKEN: ${ADMIN_TOKEN:-}
    # Prometheus takes a credential from a file, never from a variable.
    entrypoint:
      - sh
      - -ec
      - |
        printf %s "$${ADMIN_TOKEN:?is needed to read the metrics: set it in .env}" >/tmp/admin-token
        exec prometheus --config.file=/etc/prometheus/prometheus.yml --storage.tsdb.path=/prometheus
    ports: ["127.0.0.1:9090:9090"]
    volumes:
      - ./prometheus:/etc/prometheus:ro
      - metrics:/prometheus
    networks: [default, backend]

networks:
  # The server believes X-Forwarded-For from all of this network, so nothing else may join it.
  backend:
    internal: true
    ipam:
      config:
        - subnet: ${BACKEND_SUBNET:-172.30.200.0/28}

volumes:
  data:
  certificates:
  proxy-state:
  metrics:
