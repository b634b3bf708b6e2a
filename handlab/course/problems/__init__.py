"""Problems, whose numbers are drawn afresh for practice, homework and exams."""
