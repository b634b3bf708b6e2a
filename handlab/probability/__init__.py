"""Distributions, laws, chains and tests of fit. Nothing here knows of cards."""
