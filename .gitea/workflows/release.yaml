name: Release

on:
  push:
    branches: [main]
    tags: ["v*"]

# Two runs for one release could delete each other's files. A new run cancels any that waits in its
# group, so each tag has a group of its own.
concurrency: release-${{ github.ref }}

jobs:
  release:
    runs-on: linux-amd64
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - name: Install the linker and headers
        run: |
          sudo=$(command -v sudo || true)
          $sudo apt-get update
          $sudo apt-get install -y --no-install-recommends build-essential curl pkg-config libudev-dev gcc-mingw-w64-x86-64-win32
      - uses: dtolnay/rust-toolchain@1.95.0
        with:
          targets: x86_64-pc-windows-gnu,wasm32-unknown-unknown
      - run: cargo test --workspace --locked
      - run: cargo xtask dist
      - run: cargo xtask publish --server "$GITHUB_SERVER_URL" --repository "$GITHUB_REPOSITORY" --ref "$GITHUB_REF"
        env:
          GITEA_TOKEN: ${{ secrets.GITEA_TOKEN }}
