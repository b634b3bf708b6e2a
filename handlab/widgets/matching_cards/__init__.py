"""For lesson 16: cards that stay in their place."""
