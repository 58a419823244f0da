# Wei et al. 2020, Table 8: the resume model without each of its parts.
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
      - {name: full}
      - {name: no section titles, model.network.edges: [directed]}
      - {name: no fonts, model.network.fonts: 0}
      - {name: neither, model.network.edges: [directed], model.network.fonts: 0}
      - {name: no skip connections, model.network.skip: false}
  tagger.trainer.limit_val_batches: {value: 0}
  seed: {values: [0, 1, 2]}
