# From the repository's root:
#   docker build -f deploy/Dockerfile -t guandu .
#   docker run -p 8080:8080 -v guandu:/data guandu
ARG BASE=debian:bookworm-slim

FROM ${BASE} AS build
WORKDIR /src
COPY . .
RUN scripts/run --version
# The libraries' package names differ between Debian releases, so the binary is asked for them.
RUN objdump -p build/guandu | awk '$1 == "NEEDED" { print "*-linux-gnu*/" $2 }' \
    | xargs dpkg-query -S | cut -d : -f 1 | sort -u >build/packages

FROM ${BASE}
COPY --from=build /src/build/packages /tmp/packages
RUN apt-get update \
    && xargs apt-get install -y --no-install-recommends </tmp/packages \
    && rm -rf /var/lib/apt/lists/* /var/cache/apt/archives/*.deb /tmp/packages \
    && useradd --uid 10001 --user-group --no-create-home --home-dir /data guandu \
    && install -d -o guandu -g root -m 0770 /data
COPY --from=build /src/build/guandu /usr/local/bin/guandu

USER 10001:10001
RUN guandu --version
ENV GUANDU_LISTEN=0.0.0.0:8080 GUANDU_DB=/data/guandu.db
WORKDIR /data
VOLUME /data
EXPOSE 8080
ENTRYPOINT ["guandu"]
CMD ["serve"]
