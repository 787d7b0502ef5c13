# From the project's root: docker compose -f deploy/compose.yaml up -d --build
services:
  crazy8:
    build:
      context: ..
      dockerfile: deploy/Dockerfile
    image: crazy8
    container_name: crazy8
    env_file: ../.env
    environment:
      CRAZY8_BACKUP_FOLDER: /data/backups
    init: true
    restart: unless-stopped
    stop_grace_period: 20s
    volumes:
      - data:/data
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    logging:
      driver: local

volumes:
  data:
    # The same volume as in the manual's `docker run`, so that either finds the other's games.
    name: crazy8
