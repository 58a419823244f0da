"""Callbacks: those that chain, report and export stages, and those that the modules bring."""

from fieldwise.callbacks.calibration import Calibrate
from fieldwise.callbacks.export import Export
from fieldwise.callbacks.pseudo_labels import PseudoLabels
from fieldwise.callbacks.report import Report
from fieldwise.callbacks.resume import Resume
from fieldwise.callbacks.transfer import WeightTransfer
from fieldwise.training.validation import FinalValidation

__all__ = [
    "Calibrate",
    "Export",
    "FinalValidation",
    "PseudoLabels",
    "Report",
    "Resume",
    "WeightTransfer",
]
