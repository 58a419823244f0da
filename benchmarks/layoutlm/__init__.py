"""The baseline: LayoutLM-base (Xu et al. 2020), fine-tuned as usual to tag every occurrence."""

import os

BASE = "microsoft/layoutlm-base-uncased"

os.environ["ORT_DISABLE_TELEMETRY"] = "1"  # ONNX Runtime reads this when it is imported.
