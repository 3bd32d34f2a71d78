"""Load an ONNX model to run on one thread, so that workers do not compete and answers do not vary."""

from pathlib import Path

import onnxruntime

WEIGHTS = "model.onnx"


def open_session(folder: Path) -> onnxruntime.InferenceSession:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = options.inter_op_num_threads = 1
    options.log_severity_level = 3
    # That fused operator takes twice as long as the two that it replaces.
    return onnxruntime.InferenceSession(
        folder / WEIGHTS, options, ["CPUExecutionProvider"], disabled_optimizers=["SkipLayerNormFusion"]
    )
