"""Tables: aligning labelled rows with the page, and grouping cells into rows."""
