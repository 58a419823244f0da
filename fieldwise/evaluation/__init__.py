"""Scoring a model against labels: counts, reports and reliability."""
