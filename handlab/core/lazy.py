"""Names that load their module, and its heavy libraries, on first use."""

from collections.abc import Callable
from importlib import import_module


def load_on_first_use(package: str, homes: dict[str, str]) -> Callable[[str], object]:
    """A module `__getattr__` that finds each name of `homes` in the submodule given for it."""

    def find(name: str) -> object:
        if name not in homes:
            raise AttributeError(f"module {package!r} has no attribute {name!r}")
        return getattr(import_module(f"{package}.{homes[name]}"), name)

    return find
