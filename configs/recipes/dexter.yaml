# The BiLSTM-CRF of Nayak et al. 2019 on CoNLL files. From --init-from it takes what served them best.
stages:
  dexter:
    config: dexter
    options:
      transfer.parts: [word, character]
