"""The shipped stages, recipes and sweeps."""
