"""For lesson 18: a sum beside its normal curve."""
