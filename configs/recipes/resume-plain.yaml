# `invoice-plain` with the section-title edges of `resume`.
extends: invoice-plain
stages:
  tagger:
    options:
      model.network.edges: [directed, section_title]
