# The tagger of Wei et al. 2020, sections 3 and 4.1.3. The paper gives no batch size or epochs.
output: runs/tagger-paper/model
model:
  class_path: fieldwise.lightning_modules.tagger.Tagger
  init_args:
    encoder:
      name: FacebookAI/roberta-base
      layers: all
      chunk_boxes: 100
      chunk_tokens: 50
    network:
      edges: [nearest]
      layer: gcn
      depth: 2
      width: 256
      skip: true
      fonts: 8
      geometry: false
      shapes: false
      pooling: cls
      project: false
      head: bio
      dropout: 0.1
    optimiser:
      lr: 5.0e-5
      encoder_lr: 1.0e-5
      weight_decay: 0.0
      schedule: constant
    # A value that stands in several places shares its probability among them: odds of 1 in 20 do.
    lenience: 3.0
data:
  class_path: fieldwise.datamodules.pdf_graphs.PdfGraphs
trainer:
  default_root_dir: runs/tagger-paper
  max_epochs: 20
  gradient_clip_val: null
