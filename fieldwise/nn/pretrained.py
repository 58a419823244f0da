"""Loading a BERT-like model and its tokenizer from the hub or a folder."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import transformers
from safetensors import SafetensorError
from transformers import AutoConfig, AutoModel, AutoTokenizer, PreTrainedModel

from fieldwise.architecture import EncoderConfig
from fieldwise.errors import ConfigError, ModelError
from fieldwise.layout.subwords import Subwords


class Pretrained:
    """A transformer cut to its first layers, with its tokenizer."""

    def __init__(self, config: EncoderConfig, auto_class: Any = AutoModel) -> None:
        with _loading(config.name):
            settings = AutoConfig.from_pretrained(config.name)
            _keep_layers(settings, config)
            model, report = auto_class.from_pretrained(
                config.name, config=settings, dtype="float32", output_loading_info=True
            )
            self.tokenizer = AutoTokenizer.from_pretrained(config.name)
        self.model: PreTrainedModel = model
        if getattr(model.base_model, "pooler", None) is not None:
            model.base_model.pooler = None
        prefix = "" if model.base_model is model else f"{model.base_model_prefix}."
        needed = {prefix + name for name, _ in model.base_model.named_parameters()}
        if missing := sorted(needed.intersection(report["missing_keys"])):
            raise ModelError(f'The encoder "{config.name}" has no weights for {missing[0]}.')
        self.subwords = Subwords(self.tokenizer.backend_tokenizer)
        if len(self.subwords.marks) != 2 or self.tokenizer.pad_token_id is None:
            raise ModelError(
                f'The encoder "{config.name}" is not BERT-like: its tokenizer has no start, end '
                "and padding marks. Choose one such as FacebookAI/roberta-base."
            )
        self.start, self.end = self.subwords.marks
        self.padding: int = self.tokenizer.pad_token_id

    def split(self, texts: Iterable[str]) -> list[Any]:
        return self.subwords.split(texts)

    def save(self, folder: Path) -> None:
        with _quiet():
            self.model.save_pretrained(folder)
            self.tokenizer.save_pretrained(folder)


def _keep_layers(settings: Any, config: EncoderConfig) -> None:
    if config.layers == "all":
        return
    if not 1 <= config.layers <= settings.num_hidden_layers:
        raise ConfigError(
            f'model.encoder.layers is {config.layers}, but "{config.name}" has '
            f"{settings.num_hidden_layers}. Choose from 1 to {settings.num_hidden_layers}."
        )
    settings.num_hidden_layers = config.layers
    if getattr(settings, "layer_types", None):
        settings.layer_types = settings.layer_types[: config.layers]


@contextmanager
def _quiet() -> Iterator[None]:
    # transformers would list every weight of the layers that were cut off.
    verbosity, bars = (
        transformers.logging.get_verbosity(),
        transformers.logging.is_progress_bar_enabled(),
    )
    transformers.logging.set_verbosity_error()
    transformers.logging.disable_progress_bar()
    try:
        yield
    finally:
        transformers.logging.set_verbosity(verbosity)
        if bars:
            transformers.logging.enable_progress_bar()


@contextmanager
def _loading(name: str) -> Iterator[None]:
    try:
        with _quiet():
            yield
    except (OSError, ValueError, RuntimeError, SafetensorError) as error:
        raise ModelError(
            f'Cannot load the encoder "{name}": {str(error).strip().splitlines()[0]} '
            "Check the name and the network, or give a local folder as --model.encoder.name."
        ) from error
