# From the repository's root:
#   docker build -f deploy/Dockerfile -t guandu .
#   docker run -p 8080:8080 -v guandu:/data guandu
ARG BASE=debian:bookworm-slim

# A layer of its own, so that a change to the sources installs nothing again.
FROM ${BASE} AS tools
COPY scripts/setup.sh /src/scripts/
RUN bash -ec 'source /src/scripts/setup.sh; install_packages "${build_packages[@]}" nodejs npm dpkg-dev file'

FROM tools AS build
COPY . /src
# The libraries' names differ between Debian releases, and the package knows which it needs.
RUN package=$(/src/scripts/package) \
    && install -D -t /out "$package" \
    && dpkg-deb --field "$package" Depends >/out/depends \
    && dpkg-deb --extract "$package" /out/files

FROM ${BASE} AS system
COPY --from=build /out/depends /tmp/
# Group 0 may write to /data because that is the group of a UID that the image does not know.
# Others may enter it, or the server could not even start, to say that it cannot write there.
RUN apt-get update \
    && DEBIAN_FRONTEND=noninteractive apt-get satisfy -y --no-install-recommends "$(cat /tmp/depends)" \
    && useradd --uid 10001 --user-group --no-create-home --home-dir /data guandu \
    && install -d -o guandu -g root -m 0775 /data \
    && find /usr/share/doc ! -type d ! -name copyright ! -type l -delete \
    && rm -rf /tmp/depends /var/lib/apt/lists/* /var/cache/apt/* /var/cache/debconf/*-old \
        /usr/share/info/* /usr/share/locale/* /usr/share/man/*

# Copied, so that what was deleted above takes no room, however large the base is.
FROM scratch
COPY --from=system / /
COPY --from=build /out/files/usr/bin/guandu /usr/bin/
ENV PATH=/usr/sbin:/usr/bin GUANDU_LISTEN=0.0.0.0:8080 GUANDU_DB=/data/guandu.db
USER 10001:10001
WORKDIR /data
VOLUME /data
EXPOSE 8080
HEALTHCHECK --interval=15s --timeout=10s --start-period=60s CMD ["guandu", "health"]
ENTRYPOINT ["guandu"]
CMD ["serve"]
