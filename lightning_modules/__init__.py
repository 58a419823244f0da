"""LightningModules, one for each model. Their defaults are the shipped models."""

from fieldwise.lightning_modules.bilstm_crf import BiLstmCrf
from fieldwise.lightning_modules.mlm import MaskedLanguageModel
from fieldwise.lightning_modules.sprc import PairClassifier
from fieldwise.lightning_modules.tagger import Tagger

__all__ = ["BiLstmCrf", "MaskedLanguageModel", "PairClassifier", "Tagger"]
