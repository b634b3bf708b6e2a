"""The libraries that every kernel needs, imported once by the process that the kernels fork from.

handlab is not among them: each notebook imports it anew, as a learner's does.
"""

import gc
import os
from importlib import import_module

# A kernel sets this as it starts, which is too late for a matplotlib that is already loaded.
os.environ["MPLBACKEND"] = "module://matplotlib_inline.backend_inline"

for name in (
    "ipykernel.kernelapp",
    "ipykernel.debugger",
    "ipywidgets",
    "babel.numbers",
    "matplotlib.pyplot",
    "matplotlib.backends.backend_agg",
    "matplotlib.backends.backend_svg",
    "numpy.random",
):
    import_module(name)
import_module("PIL.Image").init()
import_module("font_measures").remember()

# nbval ignores pictures. Their text is still laid out, which is where a fault in it shows.
import_module("matplotlib.backends.backend_agg").RendererAgg.draw_text = lambda *_, **__: None

gc.freeze()  # A sweep would copy all this memory into each kernel.
