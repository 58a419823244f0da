"""Label Studio: its exports as data sets, and predictions as its tasks."""
