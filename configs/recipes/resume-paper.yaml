# The resume model of Wei et al. 2020, sections 4.3.2 and 4.3.3. It wants a GPU.
extends: invoice-paper
stages:
  sprc:
    options:
      data.vertical_share: 0.1
  tagger:
    options:
      model.encoder.chunk_boxes: 150
      model.network.edges: [nearest, section_title]
      model.network.width: 512
