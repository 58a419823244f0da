# DEXTER (Nayak et al. 2019). The paper gives no sizes; these are those of Lample et al. 2016.
output: runs/dexter/model
model:
  class_path: fieldwise.lightning_modules.bilstm_crf.BiLstmCrf
  init_args:
    network:
      hidden: 100
    optimiser:
      lr: 6.0e-3
      weight_decay: 0.0
data:
  class_path: fieldwise.datamodules.sentences.Sentences
trainer:
  default_root_dir: runs/dexter
  max_epochs: 12
  check_val_every_n_epoch: 4
