# A Postgres for SUPPORT_BOT_DATABASE_URL, if you prefer it to the embedded one:
#   POSTGRES_PASSWORD=... docker compose up -d
#   export SUPPORT_BOT_DATABASE_URL=postgresql://support_bot:...@127.0.0.1:5432/support_bot
services:
  postgres:
    image: postgres:18
    restart: unless-stopped
    environment:
      POSTGRES_USER: support_bot
      POSTGRES_DB: support_bot
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD}
    ports:
      - 127.0.0.1:5432:5432
    volumes:
      - postgres:/var/lib/postgresql
    healthcheck:
      test: [CMD, pg_isready, -U, support_bot]
      interval: 5s
      retries: 10

volumes:
  postgres:
