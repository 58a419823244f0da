# The invoice model of Wei et al. 2020: all twelve layers, all trained. It wants a GPU.
stages:
  mlm:
    config: mlm.yaml
    when: unlabelled
    options:
      <<: &paper
        model.encoder.layers: all
        model.train_embeddings: true
        model.optimiser: {lr: 5.0e-5, encoder_lr: 1.0e-5, weight_decay: 0.0, schedule: constant}
      model.head_share: 0.0
      data.batch_size: 16
      trainer.max_epochs: 30
  sprc:
    config: sprc.yaml
    when: unlabelled
    options:
      <<: *paper
      data.most_pairs: null
      trainer.max_epochs: 18
  tagger: {config: tagger-paper.yaml}
