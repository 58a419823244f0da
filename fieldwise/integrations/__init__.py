"""Other systems that fieldwise works with."""
