"""For lesson 15: waiting for something to happen."""
