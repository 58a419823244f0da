# One recipe three times, for its mean and spread. Give --data and --recipe.
program: fieldwise
project: fieldwise
method: grid
metric: {name: test/f1, goal: maximize}
command: ["${env}", "${program}", trial, --wandb, "${args}"]
parameters:
  trainer.limit_val_batches: {value: 0}
  seed: {values: [0, 1, 2]}
