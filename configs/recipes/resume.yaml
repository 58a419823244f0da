# Resumes: the default model, with an edge from each box to its section's title.
extends: invoice
stages:
  tagger:
    options:
      model.network.edges: [directed, column, section_title]
