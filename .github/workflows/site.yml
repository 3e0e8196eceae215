# Publishes the site of each release. GitHub Pages takes deployments only from the default branch, which is where a
# workflow runs that follows another.
name: site
on:
  workflow_run:
    workflows: [release]
    types: [completed]
jobs:
  site:
    if: >-
      github.event.workflow_run.conclusion == 'success' && github.event.workflow_run.event == 'push'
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
        with:
          ref: ${{ github.event.workflow_run.head_sha }}
      - run: rustup update stable
      - run: editor/web/build.sh
      - uses: actions/upload-pages-artifact@v3
        with:
          path: target/site
      - id: deploy
        uses: actions/deploy-pages@v4
