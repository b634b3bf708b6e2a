"""Setting homework, and marking it without running it. The commands are its public face."""
