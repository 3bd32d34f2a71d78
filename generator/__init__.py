"""Mine movie reviews offline and render them as a static site."""

import os

# ONNX Runtime starts its telemetry on import. Every process of ours, workers too, comes through here first.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"

__version__ = "0.2.0"
