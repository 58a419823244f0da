"""DataModules, one for each task. Their defaults are those of the shipped models."""

from fieldwise.datamodules.mlm_corpus import MlmCorpus
from fieldwise.datamodules.pdf_graphs import PdfGraphs
from fieldwise.datamodules.pdf_sentences import PdfSentences
from fieldwise.datamodules.sentences import Sentences
from fieldwise.datamodules.sprc_pairs import SprcPairs

__all__ = ["MlmCorpus", "PdfGraphs", "PdfSentences", "Sentences", "SprcPairs"]
