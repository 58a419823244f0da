"""Lightning callbacks that chain and export stages. Configs name them by `class_path`."""
