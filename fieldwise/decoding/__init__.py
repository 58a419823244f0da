"""From a network's scores to mentions, and from those to values with a confidence."""
