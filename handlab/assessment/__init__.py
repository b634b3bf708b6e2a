"""Homework, exams and quizzes: setting them, marking them, and filling in rosters."""
