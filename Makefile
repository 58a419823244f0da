# Each target sets up .venv on first use. See docs/training.md.
PYTHON ?= python3
VENV ?= .venv
RECIPE ?= invoice
ARGS ?=
SAMPLE = runs/sample/$(if $(findstring resume,$(RECIPE)),resumes,invoices)
DATA ?= $(SAMPLE)

BIN = $(VENV)/bin
READY = $(VENV)/.installed
TRAIN = $(BIN)/fieldwise train "$(DATA)" --recipe "$(RECIPE)"
EARLIER = --after runs/mlm/encoder --after runs/sprc/encoder
SAMPLE_IF_NEEDED = @if [ "$(DATA)" = "$(SAMPLE)" ]; then $(MAKE) -s "$(SAMPLE)"; fi

.PHONY: help install finetune-mlm finetune-sprc train-invoice train-resume pretrain-ner train-ner
.PHONY: demo lint test test-slow test-lowest document-kinds benchmark benchmark-jobs
.NOTPARALLEL:

help: ## List the targets
	@sed -n 's/^\([a-z-]*\):.*## /\1\t/p' Makefile | expand -t 16

install: $(READY) ## Set up the virtual environment

$(VENV)/.installed: pyproject.toml constraints.txt
	$(PYTHON) -m venv $(VENV)
	$(BIN)/pip install --quiet --constraint constraints.txt --editable ".[all,dev]"
	@touch $@

runs/sample/%: | $(READY)
	$(BIN)/fieldwise sample $* $@ --count $(if $(findstring resumes,$*),200,400)

finetune-mlm: $(READY) ## Fine-tune the encoder on the text of DATA
	$(SAMPLE_IF_NEEDED)
	$(TRAIN) --stages mlm --output runs/mlm/encoder $(ARGS)

finetune-sprc: $(READY) ## Go on with the adjacent-pair objective
	$(SAMPLE_IF_NEEDED)
	$(TRAIN) --stages sprc --after runs/mlm/encoder --output runs/sprc/encoder $(ARGS)

train-invoice: ## Train the tagger into runs/invoice/model
train-resume: ## Train the tagger into runs/resume/model
train-resume: RECIPE = resume
train-invoice train-resume: train-%: $(READY)
	$(SAMPLE_IF_NEEDED)
	$(TRAIN) --stages tagger $(EARLIER) --output runs/$*/model --test $(ARGS)

PRETRAINED = runs/pretrained-ner/model
VECTORS = $(if $(EMBEDDINGS),--embeddings "$(EMBEDDINGS)")
GIVEN_DATA = $(if $(filter file,$(origin DATA)),,$(DATA))

pretrain-ner: $(READY) ## Train DEXTER's out-of-domain model on the CoNLL data in SOURCE or DATA
	$(if $(SOURCE)$(GIVEN_DATA),,$(error Give CoNLL data: make $@ DATA=PATH [EMBEDDINGS=FILE]))
	$(BIN)/fieldwise train "$(or $(SOURCE),$(DATA))" --recipe dexter-baseline $(VECTORS) \
		--output $(PRETRAINED) --test $(ARGS)

train-ner: RECIPE = dexter
train-ner: $(READY) ## Train on the CoNLL data in DATA, from the out-of-domain model if there is one
	$(if $(GIVEN_DATA),,$(error Give CoNLL data: make $@ DATA=PATH [EMBEDDINGS=FILE]))
	$(TRAIN) $(VECTORS) --output runs/ner/model --test \
		$$(test -d $(PRETRAINED) && echo --init-from $(PRETRAINED)) $(ARGS)

runs/sample/unseen: | $(READY)
	$(BIN)/fieldwise sample invoices $@ --count 3 --layouts 3 --seed 1

demo: finetune-mlm finetune-sprc train-invoice runs/sample/unseen ## The whole chain on the sample
	$(BIN)/fieldwise extract runs/invoice/model runs/sample/unseen

# mypy and import-linter do not follow pyproject.toml's package-dir, so they get the installed layout.
INSTALLED = build/installed
lint: $(READY) ## Linter, import rules and type checker
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	@rm -rf $(INSTALLED) && mkdir -p $(INSTALLED) && cp -Rp fieldwise benchmarks pyproject.toml $(INSTALLED)
	@cp -Rp callbacks configs datamodules lightning_modules $(INSTALLED)/fieldwise
	cd $(INSTALLED) && $(abspath $(BIN))/lint-imports --no-cache
	cd $(INSTALLED) && $(abspath $(BIN))/mypy --cache-dir $(CURDIR)/.mypy_cache

test: lint ## Those, and all tests but the slow ones
	$(BIN)/pytest -q --numprocesses 2 -m "not slow"

test-slow: $(READY) ## The tests that take many seconds each
	$(BIN)/pytest -q --numprocesses 2 -m slow

test-lowest: ## The tests, with each dependency at its lower bound in pyproject.toml
	$(PYTHON) -m venv build/lowest
	grep -o '[a-z][][a-z0-9-]*>=[0-9.]*' pyproject.toml | sed 's/\[.*\]//; s/>=/==/' > build/lowest.txt
	build/lowest/bin/pip install --quiet --constraint build/lowest.txt --editable ".[all,dev]"
	build/lowest/bin/pytest -q --numprocesses 2

document-kinds: $(READY) ## Fit the shipped classifier of invoices, resumes and prose again
	$(BIN)/python -m fieldwise.training.kind_classifier

benchmark: $(READY) ## fieldwise beside LayoutLM on DATA: speed, memory and F1
	$(SAMPLE_IF_NEEDED)
	$(BIN)/python -m benchmarks.main_job "$(DATA)" $(ARGS)

benchmark-jobs: $(READY) ## Time the other commands and the Python API, small and large
	$(SAMPLE_IF_NEEDED)
	$(BIN)/python -m benchmarks.jobs --data "$(DATA)" $(ARGS)
