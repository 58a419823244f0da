# Positional relationship classification on the default tagger's encoder.
output: runs/sprc/encoder
model:
  class_path: fieldwise.lightning_modules.sprc.PairClassifier
data:
  class_path: fieldwise.datamodules.sprc_pairs.SprcPairs
trainer:
  default_root_dir: runs/sprc
  max_epochs: 1
