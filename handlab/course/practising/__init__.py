"""The practice widget, and the state that it keeps."""
