# Wei et al. 2020, Figure 5: learn some layouts, then N documents of others. No shots is zero-shot.
program: fieldwise
project: fieldwise
method: grid
metric: {name: test/f1, goal: maximize}
command: ["${env}", "${program}", trial, --wandb, "${args}"]
parameters:
  data: {value: "sample:invoices:2400:32"}
  recipe: {value: invoice-plain}
  holdout: {value: "layout-00[0-8]"}
  tagger.trainer.max_steps: {value: 1200}
  variant:
    values:
      - {name: text only, model.network.edges: [], model.network.geometry: false, model.network.fonts: 0}
      - {name: graph}
  shots: {values: [null, 1, 10, 50, 300, 500]}
  tagger.trainer.limit_val_batches: {value: 0}
  seed: {values: [0, 1, 2]}
