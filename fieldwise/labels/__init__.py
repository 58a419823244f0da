"""Labels: from a spreadsheet of values to the places where they stand."""
