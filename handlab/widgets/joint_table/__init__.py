"""For lesson 17: a joint law as a table."""
