# A tag such as v0.2.0 makes a release with an archive for each system and the VS Code extension, and publishes the site.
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
        # The oldest Linux, so that the programs run on the most.
        system: [ubuntu-22.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.system }}
    steps:
      - uses: actions/checkout@v4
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
  site:
    needs: test
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v4
      - run: rustup update stable
      - run: editor/web/build.sh
      - uses: actions/upload-pages-artifact@v3
        with:
          path: target/site
      - id: deploy
        uses: actions/deploy-pages@v4
