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
