"""From a lesson's folder to its notebooks: starting, translating, building and checking."""
