"""For lesson 05: simulation and its error."""
