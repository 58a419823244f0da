# Nayak et al. 2019, Table 2. Run `make pretrain-ner` first, and give --data and --embeddings.
program: fieldwise
project: fieldwise
method: grid
metric: {name: test/f1, goal: maximize}
command: ["${env}", "${program}", trial, --wandb, "${args}"]
parameters:
  recipe: {value: dexter}
  init-from: {value: runs/pretrained-ner/model}
  variant:
    values:
      - {name: Baseline, transfer.parts: [], model.network.domain: 0}
      - {name: Domain, transfer.parts: []}
      - {name: Word, transfer.parts: [word], model.network.domain: 0}
      - {name: Character, transfer.parts: [character], model.network.domain: 0}
      - {name: Projection, transfer.parts: [projection], model.network.domain: 0}
      - {name: Word + Character, transfer.parts: [word, character], model.network.domain: 0}
      - {name: Word + Character + Domain, transfer.parts: [word, character]}
      - name: Word + Character + Domain + Projection
        transfer.parts: [word, character, projection]
  dexter.trainer.limit_val_batches: {value: 0}
  seed: {values: [0, 1, 2]}
