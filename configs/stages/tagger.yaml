# The default tagger: a shallow frozen encoder, directed edges with geometry, and span scores.
output: runs/tagger/model
model:
  class_path: fieldwise.lightning_modules.tagger.Tagger
  init_args:
    encoder:
      name: FacebookAI/roberta-base
      layers: 1
    network:
      edges: [directed, column]
      layer: relational
      head: span
      context: true
      fold: true
      captions: true
      window: true
      damping: 0.3
      text_dropout: 0.15
      edge_dropout: 0.2
      layout_dropout: 0.5
    optimiser:
      lr: 1.0e-3
      encoder_lr: 0.0
    lenience: 2.5
data:
  class_path: fieldwise.datamodules.pdf_graphs.PdfGraphs
  init_args:
    lessons:
      shortest: 60
      longest: 600
      guesses: 40
      omissions: 0.3
trainer:
  default_root_dir: runs/tagger
  max_epochs: 10
  check_val_every_n_epoch: 10
