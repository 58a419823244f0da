# The default tagger: a shallow frozen encoder, directed edges with geometry, and span scores.
# The classes' defaults are this model. `--print_config` shows them.
output: runs/tagger/model
model:
  class_path: fieldwise.lightning_modules.tagger.Tagger
data:
  class_path: fieldwise.datamodules.pdf_graphs.PdfGraphs
trainer:
  default_root_dir: runs/tagger
  max_epochs: 10
  check_val_every_n_epoch: 10
