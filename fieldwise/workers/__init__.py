"""Spreading work over processes and threads."""
