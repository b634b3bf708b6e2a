"""For lesson 20: a chain of a few states."""
