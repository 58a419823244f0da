# The tagger of Wei et al. 2020, sections 3 and 4.1.3. The paper gives no batch size or epochs.
output: runs/tagger-paper/model
model:
  class_path: fieldwise.lightning_modules.tagger.Tagger
  init_args:
    encoder:
      layers: all
    network:
      edges: [nearest]
      layer: gcn
      width: 256
      geometry: false
      shapes: false
      pooling: cls
      project: false
      head: bio
      context: false
      fold: false
      captions: false
      window: false
      damping: 1.0
      text_dropout: 0.0
      edge_dropout: 0.0
      layout_dropout: 0.0
    optimiser:
      lr: 5.0e-5
      encoder_lr: 1.0e-5
      weight_decay: 0.0
      schedule: constant
    # A value that stands in several places shares its probability among them: odds of 1 in 20 do.
    null_margin: 3.0
data:
  class_path: fieldwise.datamodules.pdf_graphs.PdfGraphs
  init_args:
    sampling: {shortest: 0, longest: 0, pseudo_labels: 0, augmentation: 0.0}
trainer:
  default_root_dir: runs/tagger-paper
  max_epochs: 20
  gradient_clip_val: 0
