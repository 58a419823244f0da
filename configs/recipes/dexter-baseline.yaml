# DEXTER without its domain layer: the out-of-domain model that the paper transfers from.
extends: dexter
stages:
  dexter:
    options:
      model.network.domain: 0
      trainer.max_epochs: 20
