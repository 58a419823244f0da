# What every stage starts from. A stage's file, then the command line, override it.
transfer:
  class_path: fieldwise.callbacks.transfer.WeightTransfer
export:
  class_path: fieldwise.callbacks.export.Export
resume:  # After export, so that a checkpoint outlives a failure to write the model.
  class_path: fieldwise.callbacks.resume.Resume
report:
  class_path: fieldwise.callbacks.report.Report
trainer:
  devices: 1
  gradient_clip_val: 1.0
  num_sanity_val_steps: 0
  enable_model_summary: false
  enable_progress_bar: false  # Lightning's own writes to standard output.
  logger:
    class_path: lightning.pytorch.loggers.CSVLogger
    init_args:
      save_dir: ${trainer.default_root_dir}
      name: logs
