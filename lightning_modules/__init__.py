"""LightningModules, one for each model. Configs name them by `class_path`."""
