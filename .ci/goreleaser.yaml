# From the top of the checkout, this leaves the archives in dist/:
#   goreleaser release --config .ci/goreleaser.yaml --clean
# Add --snapshot where the commit has no tag.
version: 2
project_name: bedside

builds:
  - main: ./cmd/bedside
    env: [CGO_ENABLED=0]
    goos: [linux, darwin, windows]
    goarch: [amd64, arm64]
    # -buildvcs stamps the tag that `bedside version` gives, whatever GOFLAGS says.
    flags: [-trimpath, -buildvcs=true]
    ldflags: [-s -w]
    mod_timestamp: "{{ .CommitTimestamp }}"

archives:
  - formats: [tar.gz]
    format_overrides:
      - goos: windows
        formats: [zip]
    wrap_in_directory: true
    files: [README.md, CHANGELOG*, .env.example, docs]

changelog:
  disable: true
release:
  disable: true
