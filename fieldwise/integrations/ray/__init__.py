"""Extraction on Ray Data: `client` starts a `driver` process, which feeds a `worker` a CPU."""
