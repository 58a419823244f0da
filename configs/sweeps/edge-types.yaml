# Which edges help, on resumes whose layouts all differ.
program: fieldwise
project: fieldwise
method: grid
metric: {name: test/f1, goal: maximize}
command: ["${env}", "${program}", trial, --wandb, "${args}"]
parameters:
  data: {value: "sample:resumes:120:120"}
  recipe: {value: invoice-plain}
  model.network.edges:
    values:
      - []
      - [nearest]
      - [nearest, section_title]
      - [directed]
      - [directed, section_title]
  tagger.trainer.limit_val_batches: {value: 0}
  seed: {values: [0, 1, 2]}
