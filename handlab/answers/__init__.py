"""Reading a typed answer, and judging it against plain data.

Lessons, practice, predictions and homework all use this reader and this judge. The package runs
none of the text that it reads, and loads neither IPython, NumPy nor matplotlib.
"""
