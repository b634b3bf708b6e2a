"""The course as a static website, on JupyterLite. `handlab site` is its public face."""
