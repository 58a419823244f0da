"""The review page: one HTML file on which values are checked, corrected or first entered."""
