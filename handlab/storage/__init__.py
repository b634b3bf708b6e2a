"""A learner's progress and widget work on disk, and writing a file safely."""
