"""What every widget is built from: its state, controls, plots and stored work."""
