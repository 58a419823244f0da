# The BiLSTM-CRF baseline of Wei et al. 2020: each text box is tagged alone, as a sentence.
stages:
  tagger:
    config: prospectus
    options:
      data.units: boxes
      data.negatives: 10
      data.disguise: false
      model.network: {word: 100, domain: 0, shapes: 0, hidden: 100, word_dropout: 0.1}
