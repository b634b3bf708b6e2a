"""Words and their look: the language, labels, HTML and progress bars."""
