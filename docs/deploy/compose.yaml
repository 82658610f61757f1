# From the top of the checkout, with the token in .env:
#   docker compose -f docs/deploy/compose.yaml up -d --build
name: bedside

services:
  bedside:
    build: ../..
    env_file: ../../.env
    volumes:
      - data:/data
    restart: unless-stopped
    read_only: true
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    logging:
      driver: local

volumes:
  data:
