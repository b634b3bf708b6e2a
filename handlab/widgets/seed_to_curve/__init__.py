"""For lesson 19: from digits to a density."""
