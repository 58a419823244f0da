"""Loading a model folder, and extracting with it."""
