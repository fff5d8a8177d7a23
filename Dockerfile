# See docs/hosting.md. This file has never been built by the project.

FROM node:22-bookworm-slim AS wheel
RUN apt-get update \
    && apt-get install --yes --no-install-recommends python3-venv \
    && python3 -m venv /tools
COPY . /source
RUN /tools/bin/pip wheel --no-deps --wheel-dir /wheel /source

FROM python:3.13-slim
# The tests' lock holds every extra, so it pins the database driver too.
RUN --mount=from=wheel,source=/wheel,target=/wheel \
    --mount=source=requirements/test.txt,target=/versions.txt \
    pip install --no-cache-dir --constraint /versions.txt "$(echo /wheel/*.whl)[postgres]" \
    && useradd --system --uid 10001 --home-dir /data --create-home ulov
USER ulov
ENV XDG_DATA_HOME=/data ULOV_HOST=0.0.0.0 ULOV_PORT=8000 ULOV_NO_BROWSER=1 PYTHONUNBUFFERED=1
VOLUME /data
EXPOSE 8000
HEALTHCHECK CMD ["python", "-c", "import os, urllib.request as web; web.urlopen(f'http://127.0.0.1:{os.environ[\"ULOV_PORT\"]}/api/health')"]
ENTRYPOINT ["ulov"]
CMD ["serve"]
