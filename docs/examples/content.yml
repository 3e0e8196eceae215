# A GitHub workflow for a repository whose project is the folder `content`.
# Set the repository variable HALFGRID_GIT to the URL of halfgrid's repository.
name: content
on: pull_request
jobs:
  check:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - run: cargo install --locked --git "${{ vars.HALFGRID_GIT }}" halfgrid
      - run: halfgrid check content --format github --deny-warnings
      - run: halfgrid test content
      - run: halfgrid build content -o game.hgpack --strip
