"""Running stages, recipes and sweeps, and measuring what they make."""
