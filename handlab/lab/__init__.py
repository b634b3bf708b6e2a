"""The learner's folder of lessons, the JupyterLab server on it, and the doctor."""
