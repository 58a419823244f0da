# The same for resumes.
extends: invoice-plain
stages:
  tagger:
    options:
      model.network.edges: [directed, section_title]
