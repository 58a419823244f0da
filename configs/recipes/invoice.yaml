# The default, for invoices and any other form-like document.
stages:
  mlm: {config: mlm.yaml, when: unlabelled}
  sprc: {config: sprc.yaml, when: asked}
  tagger: {config: tagger.yaml}
