"""For lesson 13: two events in a grid."""
