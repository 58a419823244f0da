# The default model less what fieldwise adds to the paper, so that a sweep shows the paper's effects.
extends: invoice
stages:
  tagger:
    options:
      model.network.edges: [directed]
      model.network.context: false
      model.network.fold: false
      model.network.captions: false
      model.network.window: false
      model.network.damping: 1.0
      model.network.edge_dropout: 0.0
      model.network.layout_dropout: 0.0
      model.null_margin: 0.0
      model.optimiser.lr: 2.0e-3
      data.sampling.shortest: 50
      data.sampling.longest: 0
      data.sampling.pseudo_labels: 0
      data.sampling.augmentation: 0.0
      trainer.max_epochs: 8
