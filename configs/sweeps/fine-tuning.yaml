# Wei et al. 2020, Tables 6 and 7; with --recipe invoice-plain and your --data, Tables 2 to 4.
program: fieldwise
project: fieldwise
method: grid
metric: {name: test/f1, goal: maximize}
command: ["${env}", "${program}", trial, --wandb, "${args}"]
parameters:
  data: {value: "sample:resumes:120:120"}
  recipe: {value: resume-plain}
  variant:
    values:
      - name: BERT
        model.encoder.name: google-bert/bert-base-cased
        <<: &text {model.network.edges: [], model.network.geometry: false, model.network.fonts: 0}
      - {name: RoBERTa, <<: *text}
      - {name: RoBERTa + graph}
      - {name: + SPRC, stages: [sprc, tagger]}
      - {name: + MLM, stages: [mlm, tagger]}
      - {name: + MLM + SPRC, stages: [mlm, sprc, tagger]}
  tagger.trainer.limit_val_batches: {value: 0}
  seed: {values: [0, 1, 2]}
