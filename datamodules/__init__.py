"""DataModules, one for each task. Configs name them by `class_path`."""
