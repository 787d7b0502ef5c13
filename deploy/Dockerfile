# Build from the project's root: docker build -f deploy/Dockerfile -t crazy8 .
FROM python:3.11-slim AS build
COPY pyproject.toml README.md /source/
COPY bot /source/bot
COPY engine /source/engine
RUN python -m venv /opt/crazy8 && /opt/crazy8/bin/pip install --no-cache-dir "/source[postgres]"

FROM python:3.11-slim
COPY --from=build /opt/crazy8 /opt/crazy8
RUN useradd --uid 10008 crazy8 && install -d -o crazy8 -m 700 /data
ENV PATH=/opt/crazy8/bin:$PATH CRAZY8_BACKUP_FOLDER=/data/backups
USER crazy8
WORKDIR /data
VOLUME /data
CMD ["crazy8", "run"]
