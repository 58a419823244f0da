# The paper's whole chain on a GPU: MLM, then SPRC, then the tagger, in bf16.
extends: invoice-paper
stages:
  mlm:
    when: always
    options:
      <<: &gpu
        trainer.accelerator: cuda
        trainer.precision: bf16-mixed
      data.batch_size: 64
  sprc:
    when: always
    options:
      <<: *gpu
      data.batch_size: 256
      model.encoder.chunk_boxes: 256
  tagger:
    options: *gpu
