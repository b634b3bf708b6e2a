"""The widgets of the course. Each loads on first use, so a lesson pays only for its own."""

import re
from pathlib import Path

from handlab.core.lazy import load_on_first_use

# Found in the text of the modules, so that a new widget needs only its own file.
_HOMES = {
    name: path.stem
    for path in sorted(Path(__file__).parent.glob("*.py"))
    for name in re.findall(r"(?m)^class (\w+)\(Explorer\[", path.read_text(encoding="utf-8"))
}

__getattr__ = load_on_first_use(__name__, _HOMES)
__all__ = sorted(_HOMES)


def __dir__() -> list[str]:
    return __all__
