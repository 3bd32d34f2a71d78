# Publishes the committed site/ folder. Once, in Settings > Pages, set Source to "GitHub Actions".
name: Pages

on:
  push:
    branches: [main, master]
  workflow_dispatch:

permissions:
  contents: read

<% include "pin.yml" %>

jobs:
  publish:
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pages: write
      id-token: write
    concurrency: pages
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - name: Refuse to publish nothing
        run: test -f site/index.html || { echo "::error::Run sitegen build, and commit site/."; exit 1; }
      - uses: actions/upload-pages-artifact@v5
        with:
          path: site
      - uses: actions/deploy-pages@v5
        id: deployment

  # Tells of a push that changed content/ and forgot site/. Publishing does not wait for it.
  check:
<% if not source %>
    if: vars.SITEGEN_SOURCE != ''
<% endif %>
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
<% include "install.yml" %>
