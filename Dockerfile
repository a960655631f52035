FROM node:24-bookworm-slim AS install
COPY . /source
RUN sh /source/scripts/install-package.sh /opt/squash-previews

FROM node:24-bookworm-slim
COPY --from=install /opt/squash-previews /opt/squash-previews
COPY scripts/start-container.sh /opt/squash-previews/
RUN chmod 755 /opt/squash-previews/start-container.sh && install -d -o node -g node /data
ENV PATH=/opt/squash-previews/bin:$PATH HOST=0.0.0.0 DATA_DIR=/data
USER node
WORKDIR /data
EXPOSE 4321
ENTRYPOINT ["/opt/squash-previews/start-container.sh"]
CMD ["squash-previews", "start"]
