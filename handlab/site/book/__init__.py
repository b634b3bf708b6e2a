"""The book: a plain page for each lesson, made from its built notebook."""
