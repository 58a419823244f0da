# Values out of long documents: retrieve candidate sentences, tag them, combine the mentions.
output: runs/prospectus/model
model:
  class_path: fieldwise.lightning_modules.bilstm_crf.BiLstmCrf
  init_args:
    network:
      word: 48
      shapes: 16
      hidden: 64
      dropout: 0.2
      word_pace: 2.0
    optimiser:
      lr: 6.0e-3
data:
  class_path: fieldwise.datamodules.pdf_sentences.PdfSentences
trainer:
  default_root_dir: runs/prospectus
  max_epochs: 10
  check_val_every_n_epoch: 10
