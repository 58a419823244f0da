# Masked language modelling on the default tagger's encoder.
output: runs/mlm/encoder
model:
  class_path: fieldwise.lightning_modules.mlm.MaskedLanguageModel
  init_args:
    encoder:
      name: FacebookAI/roberta-base
      layers: 1
    optimiser:
      lr: 1.0e-3
      encoder_lr: 5.0e-5
    head_share: 0.3
data:
  class_path: fieldwise.datamodules.mlm_corpus.MlmCorpus
trainer:
  default_root_dir: runs/mlm
  max_epochs: 1
