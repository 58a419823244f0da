"""Extraction over HTTP. One process speaks HTTP, and worker processes open the documents."""
