"""The widgets of the course. Each loads on first use, so a lesson pays only for its own."""

import lazy_loader

__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
