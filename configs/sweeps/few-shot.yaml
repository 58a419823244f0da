# The learning curve from nothing, with and without the graph.
program: fieldwise
project: fieldwise
method: grid
metric: {name: test/f1, goal: maximize}
command: ["${env}", "${program}", trial, --wandb, "${args}"]
parameters:
  data: {value: "sample:invoices:200"}
  recipe: {value: invoice-plain}
  variant:
    values:
      - {name: text only, model.network.edges: [], model.network.geometry: false, model.network.fonts: 0}
      - {name: graph}
  shots: {values: [1, 10, 50, 300, 500]}
  tagger.trainer.limit_val_batches: {value: 0}
  seed: {values: [0, 1, 2]}
