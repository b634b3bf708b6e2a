"""For lesson 04: a count, built factor by factor."""
