"""What every game builds on: cards, dealing, distributions, and the learner's stored work."""
