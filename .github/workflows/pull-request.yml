# Checks that the site is up to date, says what changed in it, and offers it as a download.
name: Review the site

on:
  pull_request:

permissions:
  contents: read

concurrency:
  group: review-${{ github.ref }}
  cancel-in-progress: true

# The sitegen that builds this site. pages.yml and pull-request.yml must name the same one.
env:
  SITEGEN_VERSION: "0.2.0"
  SITEGEN_SOURCE: "file://${{ github.workspace }}"

jobs:
  review:
    runs-on: ubuntu-latest
    steps:
      # This is the pull request merged into its base, so HEAD^ is the base.
      - uses: actions/checkout@v6
        with:
          fetch-depth: 2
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
      - name: Say what changed
        if: ${{ !cancelled() && steps.install.outcome == 'success' }}
        run: sitegen diff HEAD^ >> "$GITHUB_STEP_SUMMARY"
      - name: Upload the site as a preview
        if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v7
        with:
          name: site-preview
          path: site
          retention-days: 14
