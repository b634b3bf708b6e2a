"""Run by each kernel that the tests start: a lesson must do without SciPy and pandas."""

import sys

if __name__ == "__main__":
    sys.modules.update(scipy=None, pandas=None)  # Importing either now fails.
del sys
