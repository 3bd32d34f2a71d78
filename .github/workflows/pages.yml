# Publishes the committed site/ folder. Once, in Settings > Pages, set Source to "GitHub Actions".
name: Pages

on:
  push:
    branches: [main, master]
  workflow_dispatch:

permissions:
  contents: read

# The sitegen that builds this site. pages.yml and pull-request.yml must name the same one.
env:
  SITEGEN_VERSION: "0.2.0"
  SITEGEN_SOURCE: "file://${{ github.workspace }}"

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
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - name: Install sitegen
        id: install
        # Only ever from its address, as the name on PyPI is someone else's; any other version there is
        # refused. Checking and comparing load no model, so Stanza and torch are left out.
        run: |
          pip install "uv>=0.10,<1"
          printf '%s\n' stanza torch > "$RUNNER_TEMP/left-out.txt"
          uv pip install --system --excludes "$RUNNER_TEMP/left-out.txt" \
            "sitegen @ ${SITEGEN_SOURCE:?is not set: see the top of this workflow}" \
            "sitegen==$SITEGEN_VERSION"
      - name: Check that site/ was built from content/
        run: sitegen build --check
