# This image has never been built or run: see docs/operations.md.
# From the project's root: docker build -f deploy/machine/Dockerfile .
FROM node:22-bookworm-slim AS pack
WORKDIR /source
COPY . .
RUN npm ci && VIRA_STORYBOOK=off npm pack

FROM node:22-bookworm-slim
# workerd trusts the system's certificates, when it calls Mercado Pago and partners' webhooks.
RUN apt-get update && apt-get install -y --no-install-recommends ca-certificates \
  && rm -rf /var/lib/apt/lists/*
WORKDIR /opt/vira-arcade
COPY --from=pack /source/vira-arcade-*.tgz vira-arcade.tgz
RUN npm install ./vira-arcade.tgz && npm cache clean --force && install -d -o node -m 700 /data
USER node
ENV VIRA_DATA=/data VIRA_ADDRESS=0.0.0.0 PATH=/opt/vira-arcade/node_modules/.bin:$PATH
VOLUME /data
EXPOSE 1999
HEALTHCHECK CMD ["node", "-e", "fetch('http://127.0.0.1:1999/api/health').then((it) => process.exit(it.ok ? 0 : 1))"]
CMD ["vira-arcade", "serve", "--production"]
