"""Run by each of the hundred Pythons that the tests start, to make it start sooner."""

import gc
import os
import sys

gc.set_threshold(50_000)  # Sweeping often takes a tenth of the time.
sys.modules["rfc3987_syntax"] = None  # Optional for jsonschema, and two seconds to import.
if "JPY_SESSION_NAME" not in os.environ:  # A kernel in JupyterLab keeps what a learner's has.
    sys.modules.update(debugpy=None, jedi=None)
