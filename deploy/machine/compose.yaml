# This file has never been run: see docs/operations.md.
services:
  arcade:
    build:
      context: ../..
      dockerfile: deploy/machine/Dockerfile
    # Your filled-in copy of vira-arcade.env, kept outside the project.
    env_file: /etc/vira-arcade.env
    environment:
      # For a Prometheus in this network. No port of this service is published.
      VIRA_METRICS_ADDRESS: 0.0.0.0
    init: true
    restart: unless-stopped
    read_only: true
    tmpfs: /tmp
    ulimits:
      nofile: 16384
    volumes:
      - data:/data

  proxy:
    image: caddy:2
    environment:
      ARCADE_HOST: ${ARCADE_HOST:?Set ARCADE_HOST to the name of the arcade}
      ARCADE_UPSTREAM: arcade:1999
    ports: ['80:80', '443:443']
    restart: unless-stopped
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data

volumes:
  data:
  certificates:
