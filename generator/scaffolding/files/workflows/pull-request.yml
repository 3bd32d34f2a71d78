# Checks that the site is up to date, says what changed in it, and offers it as a download.
name: Review the site

on:
  pull_request:

permissions:
  contents: read

concurrency:
  group: review-${{ github.ref }}
  cancel-in-progress: true

<% include "pin.yml" %>

jobs:
  review:
    runs-on: ubuntu-latest
    steps:
      # This is the pull request merged into its base, so HEAD^ is the base.
      - uses: actions/checkout@v6
        with:
          fetch-depth: 2
          persist-credentials: false
<% include "install.yml" %>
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
