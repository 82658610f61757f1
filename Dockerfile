FROM golang:1.26 AS build
WORKDIR /src
COPY go.mod go.sum ./
RUN go mod download
COPY . .
RUN CGO_ENABLED=0 go build -trimpath -ldflags="-s -w" -o /bedside ./cmd/bedside && mkdir /data

FROM scratch
COPY --from=build /etc/ssl/certs/ca-certificates.crt /etc/ssl/certs/
COPY --from=build /bedside /bedside
# A new volume takes its owner from this folder.
COPY --from=build --chown=65532:65532 /data /data
USER 65532:65532
WORKDIR /data
VOLUME /data
# The health check needs an address. This one cannot be reached from outside the container.
ENV BEDSIDE_DB=/data/bedside.db BEDSIDE_HTTP=127.0.0.1:8080
HEALTHCHECK --start-period=30s CMD ["/bedside", "health"]
ENTRYPOINT ["/bedside"]
