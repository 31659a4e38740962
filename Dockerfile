# Serves the bot whose folder is mounted at /bot. It has no torch: see docs/deploying.md.
FROM python:3.13-slim

RUN --mount=type=bind,target=/source \
    python /source/serving_requirements.py postgres mariadb > /tmp/requirements.txt \
    && pip install --no-cache-dir --requirement /tmp/requirements.txt \
    && pip install --no-cache-dir --no-deps /source

RUN useradd --create-home slotwise
USER slotwise
WORKDIR /bot
EXPOSE 8000
HEALTHCHECK --start-period=60s \
    CMD ["python", "-c", "import urllib.request as web; web.urlopen('http://127.0.0.1:8000/health')"]
ENTRYPOINT ["slotwise", "serve", "/bot", "--host", "0.0.0.0"]
