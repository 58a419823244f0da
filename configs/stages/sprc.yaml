# Positional relationship classification on the default tagger's encoder.
output: runs/sprc/encoder
model:
  class_path: fieldwise.lightning_modules.sprc.PairClassifier
  init_args:
    encoder:
      name: FacebookAI/roberta-base
      layers: 1
    optimiser:
      lr: 1.0e-3
      encoder_lr: 1.0e-4
data:
  class_path: fieldwise.datamodules.sprc_pairs.SprcPairs
  init_args:
    most_pairs: 3000
trainer:
  default_root_dir: runs/sprc
  max_epochs: 1
