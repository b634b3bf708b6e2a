"""What a homework notebook runs on the student's machine."""
