"""`python -m sitegen` is `sitegen`, for when the command is not on the path."""

import runpy

runpy.run_module("generator", run_name=__name__)
