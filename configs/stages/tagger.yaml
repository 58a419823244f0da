# The default tagger: a shallow frozen encoder, directed edges with geometry, and span scores.
output: runs/tagger/model
model:
  class_path: lightning_modules.tagger.Tagger
  init_args:
    encoder:
      name: FacebookAI/roberta-base
      layers: 1
    network:
      edges: [directed]
      layer: relational
      head: span
      text_dropout: 0.15
    optimiser:
      lr: 2.0e-3
      encoder_lr: 0.0
data:
  class_path: datamodules.pdf_graphs.PdfGraphs
  init_args:
    shortest_epoch: 50
trainer:
  default_root_dir: runs/tagger
  max_epochs: 8
  check_val_every_n_epoch: 8
