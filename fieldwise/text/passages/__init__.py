"""Long documents as sentences: rebuilding them, retrieving candidates, combining mentions."""
