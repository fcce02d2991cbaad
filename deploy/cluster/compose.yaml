# Caddy for TLS, then HAProxy, then three nodes on one PostgreSQL. Settings go in a file `.env`
# beside this one: see docs/deployment.md.

x-confined: &confined
  restart: unless-stopped
  read_only: true
  tmpfs: [/tmp]
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  logging:
    driver: local

x-settings: &settings
  GUANDU_ADMIN_TOKEN: ${ADMIN_TOKEN:-}
  GUANDU_BASE_PATH: ${BASE_PATH:-}
  GUANDU_DB: postgres://guandu@database/guandu
  GUANDU_LOG_FORMAT: json
  GUANDU_TRUSTED_PROXY: ${NETWORK_PREFIX:-172.30.201}.16/28
  PGPASSWORD: ${DATABASE_PASSWORD:?is needed in .env}

x-node: &node
  <<: *confined
  build:
    context: ../..
    dockerfile: deploy/Dockerfile
  # More often than the image's, because a rolling upgrade waits for it.
  healthcheck:
    test: [CMD, guandu, health]
    interval: 3s
    start_period: 60s
  ulimits:
    nofile: 65536
  networks: [backend]
  depends_on:
    database:
      condition: service_healthy

services:
  database:
    <<: *confined
    image: postgres:17
    # As root it would need capabilities to become this user.
    user: postgres
    tmpfs: [/tmp, "/var/run/postgresql:mode=1777"]
    shm_size: 256m
    environment:
      POSTGRES_PASSWORD: ${DATABASE_PASSWORD:?is needed in .env}
    # Over TCP, which stays closed until database.sql has run.
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1]
      interval: 3s
      start_period: 60s
    volumes:
      - ./database.sql:/docker-entrypoint-initdb.d/guandu.sql:ro
      - database:/var/lib/postgresql/data
    networks: [backend]

  # The names are those that haproxy.cfg routes by.
  node1:
    <<: *node
    environment:
      <<: *settings
      GUANDU_NODE_NAME: node1

  node2:
    <<: *node
    environment:
      <<: *settings
      GUANDU_NODE_NAME: node2

  node3:
    <<: *node
    environment:
      <<: *settings
      GUANDU_NODE_NAME: node3

  balancer:
    <<: *confined
    image: haproxy:3.0
    # The image's signal waits for every socket to close.
    stop_signal: SIGTERM
    environment:
      BIND: 0.0.0.0:8080
      NODE1: node1:8080
      NODE2: node2:8080
      NODE3: node3:8080
      TRUSTED_PROXY: ${NETWORK_PREFIX:-172.30.201}.2
    ulimits:
      nofile: 65536
    volumes: ["./haproxy.cfg:/usr/local/etc/haproxy/haproxy.cfg:ro"]
    networks:
      backend: {}
      edge:
        ipv4_address: ${NETWORK_PREFIX:-172.30.201}.3
    depends_on: [node1, node2, node3]

  proxy:
    <<: *confined
    image: caddy:2
    cap_add: [NET_BIND_SERVICE]
    environment:
      SITE_ADDRESS: ${SITE_ADDRESS:-localhost}
      BASE_PATH: ${BASE_PATH:-}
      UPSTREAM: balancer:8080
    ports: ["80:80", "443:443", "443:443/udp"]
    volumes:
      - ../Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
      - proxy-state:/config
    networks:
      default: {}
      edge:
        ipv4_address: ${NETWORK_PREFIX:-172.30.201}.2
    depends_on: [balancer]

networks:
  # Its addresses are fixed, so that HAProxy can believe X-Forwarded-For from Caddy's alone.
  edge:
    internal: true
    ipam:
      config:
        - subnet: ${NETWORK_PREFIX:-172.30.201}.0/28
  # The nodes believe X-Forwarded-For from all of this network, so nothing else may join it.
  backend:
    internal: true
    ipam:
      config:
        - subnet: ${NETWORK_PREFIX:-172.30.201}.16/28

volumes:
  database:
  certificates:
  proxy-state:
