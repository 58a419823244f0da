# For CoNLL files: DEXTER over the states of a frozen transformer.
extends: dexter
stages:
  dexter:
    options:
      model.encoder: {name: dslim/bert-base-NER, layers: all, chunk_tokens: 256}
      model.network: {word: 32, shapes: 8, hidden: 128}
      model.optimiser.lr: 4.0e-3
