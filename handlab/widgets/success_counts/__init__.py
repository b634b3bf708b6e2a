"""For lesson 14: three laws of a count."""
