# A tag such as v0.2.0 makes a release with an archive for each system and the VS Code extension.
name: release
on:
  push:
    tags: ["v*"]
permissions:
  contents: read
defaults:
  run:
    shell: bash
jobs:
  test:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - run: rustup update stable
      - run: cargo test --workspace --locked
  archive:
    strategy:
      matrix:
        system: [ubuntu-latest, windows-latest, macos-latest]
        include:
          # Programs need the glibc that they were built with, or a later one. This image has 2.28.
          - system: ubuntu-latest
            container: quay.io/pypa/manylinux_2_28_x86_64
    runs-on: ${{ matrix.system }}
    container: ${{ matrix.container }}
    steps:
      - uses: actions/checkout@v4
      - if: matrix.container
        run: |
          curl --proto '=https' -sSf https://sh.rustup.rs | sh -s -- -y --profile minimal
          echo "$HOME/.cargo/bin" >>"$GITHUB_PATH"
      - run: rustup update stable
      - run: .ci/release
      - uses: actions/upload-artifact@v4
        with:
          name: release-${{ matrix.system }}
          path: |
            target/archives/*.zip
            target/archives/*.tar.gz
          if-no-files-found: error
  extension:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - run: npm install && npm run package
        working-directory: compiler/vscode
      - uses: actions/upload-artifact@v4
        with:
          name: release-extension
          path: compiler/vscode/halfgrid.vsix
          if-no-files-found: error
  release:
    needs: [test, archive, extension]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          pattern: release-*
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --generate-notes ./*
        env:
          GH_TOKEN: ${{ github.token }}
