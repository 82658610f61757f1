# From the top of the checkout, this leaves the archives in dist/:
#   goreleaser release --config .ci/goreleaser.yaml --clean
# Add --snapshot where the commit has no tag.
version: 2
project_name: bedside

before:
  hooks:
    - bash -c ".ci/notices > NOTICES.txt"

builds:
  - main: ./cmd/bedside
    env: [CGO_ENABLED=0]
    goos: [linux, darwin, windows]
    goarch: [amd64, arm64, arm]
    goarm: ["6"] # Runs on every Raspberry Pi.
    ignore:
      - {goos: darwin, goarch: arm}
      - {goos: windows, goarch: arm}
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
    files: [README.md, CHANGELOG*, NOTICES.txt, .env.example, docs]

changelog:
  disable: true
release:
  disable: true
