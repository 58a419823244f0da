"""Learn to extract fields from business PDFs from a few labelled examples."""
