"""matplotlib measures the same words in the same fonts again for every picture. Once is enough."""

from functools import cache

from matplotlib.ft2font import FT2Font
from matplotlib.textpath import TextToPath, text_to_path


def remember():
    measure = cache(text_to_path.get_text_width_height_descent)
    TextToPath.get_text_width_height_descent = staticmethod(measure)
    FT2Font.get_sfnt_table = cache(FT2Font.get_sfnt_table)
