"""The kinds of exercise that a lesson can set."""
