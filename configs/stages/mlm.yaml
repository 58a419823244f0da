# Masked language modelling on the default tagger's encoder.
output: runs/mlm/encoder
model:
  class_path: fieldwise.lightning_modules.mlm.MaskedLanguageModel
data:
  class_path: fieldwise.datamodules.mlm_corpus.MlmCorpus
trainer:
  default_root_dir: runs/mlm
  max_epochs: 1
