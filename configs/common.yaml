# What every stage starts from. A stage's file, then the command line, override it.
trainer:
  devices: 1
  gradient_clip_val: 1.0
  num_sanity_val_steps: 0
  enable_model_summary: false
  logger:
    class_path: lightning.pytorch.loggers.CSVLogger
    init_args:
      save_dir: ${trainer.default_root_dir}
      name: logs
  callbacks:
    - class_path: callbacks.transfer.WeightTransfer
      init_args:
        source: ${init_from}
    - class_path: callbacks.export.Export
      init_args:
        folder: ${output}
    - class_path: callbacks.report.Report
