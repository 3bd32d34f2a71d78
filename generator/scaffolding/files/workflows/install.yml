      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - name: Install sitegen
        id: install
        # Only ever from its address, as the name on PyPI is someone else's; pip refuses any other
        # version there. PyTorch's own index has a build without the gigabytes of CUDA.
        run: >-
          pip install --extra-index-url https://download.pytorch.org/whl/cpu
          "sitegen @ ${SITEGEN_SOURCE:?is not set: see the top of this workflow}"
          "sitegen==$SITEGEN_VERSION"
      - name: Check that site/ was built from content/
        run: sitegen build --check
