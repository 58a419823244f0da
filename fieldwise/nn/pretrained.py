"""Loading a BERT-like model and its tokenizer from the hub or a folder."""

import inspect
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import Any

import torch
import transformers
from huggingface_hub import try_to_load_from_cache
from transformers import AutoConfig, AutoModel, AutoTokenizer, PreTrainedModel

from fieldwise.architecture import EncoderConfig
from fieldwise.errors import ConfigError, FieldwiseError, ModelError
from fieldwise.layout.subwords import Subwords

# Inputs of a transformer that show it to be made for something else.
_OTHER_INPUTS = {
    "decoder_input_ids": "it is an encoder-decoder",
    "bbox": "it takes each word's position, which fieldwise gives to its graph instead",
    "pixel_values": "it takes images",
}


class Pretrained:
    """A transformer cut to its first layers, with its tokenizer.

    The config and the tokenizer are checked before the weights are fetched.
    """

    def __init__(self, config: EncoderConfig, auto_class: Any = AutoModel) -> None:
        name = config.name
        with _loading(name):
            settings = _cached_first(name, "config.json", _loader(AutoConfig))
            _check_settings(name, settings, auto_class)
            _keep_layers(settings, config)
            self.tokenizer = _cached_first(name, "tokenizer_config.json", _tokenizer)
            if not hasattr(self.tokenizer, "backend_tokenizer"):
                raise _unfit(name, "it has no fast tokenizer, which tells where each subword is")
            self.subwords = Subwords(self.tokenizer.backend_tokenizer)
            if len(self.subwords.marks) != 2 or self.tokenizer.pad_token_id is None:
                raise _unfit(name, "its tokenizer has no start, end and padding marks")
            load = _loader(auto_class, config=settings, dtype="float32", output_loading_info=True)
            model, report = _cached_first(name, "config.json", load)
        self.model: PreTrainedModel = model
        if getattr(model.base_model, "pooler", None) is not None:
            model.base_model.pooler = None
        prefix = "" if model.base_model is model else f"{model.base_model_prefix}."
        needed = {prefix + name for name, _ in model.base_model.named_parameters()}
        if missing := sorted(needed.intersection(report["missing_keys"])):
            raise ModelError(f'The encoder "{name}" has no weights for {missing[0]}.')
        self.start, self.end = self.subwords.marks
        self.padding: int = self.tokenizer.pad_token_id
        self._check_it_runs(name)

    def _check_it_runs(self, name: str) -> None:
        ids = torch.tensor([[self.start, self.padding, self.end]])
        try:
            with _quiet(), torch.no_grad():
                output = self.model.base_model(input_ids=ids, attention_mask=torch.ones_like(ids))
            fits = output.last_hidden_state.shape == (*ids.shape, self.model.config.hidden_size)
        except Exception as error:  # Hundreds of architectures fail in as many ways.
            raise _unfit(name, f"it fails on text alone ({_first_line(error)})") from error
        if not fits:
            raise _unfit(name, "it does not give a state for each subword")

    def save(self, folder: Path) -> None:
        with _quiet():
            self.model.save_pretrained(folder)
            self.tokenizer.save_pretrained(folder)


def _loader(auto_class: Any, **options: Any) -> Callable[[str], Any]:
    return partial(auto_class.from_pretrained, trust_remote_code=False, **options)


def _cached_first(name: str, needed: str, load: Callable[[str], Any]) -> Any:
    """Load from the hub's cache as from a folder, and ask the hub only if a file is missing.

    Given a name, transformers contacts the hub even for a cached model, with the user's token.
    `needed` is a file that must be cached, or be known not to exist.
    """
    if not Path(name).is_dir():
        with suppress(OSError):
            config, found = (try_to_load_from_cache(name, file) for file in ("config.json", needed))
            if isinstance(config, str) and found is not None:
                return load(str(Path(config).parent))
    return load(name)


def _tokenizer(source: str) -> Any:
    try:
        tokenizer = _loader(AutoTokenizer)(source)
    except (TypeError, ValueError) as error:  # Some classes say so when a file is missing.
        raise OSError(f"Its tokenizer cannot be built: {_first_line(error)}.") from error
    # Other classes make up an empty vocabulary.
    if len(tokenizer) <= len(tokenizer.all_special_tokens) + 1:
        raise FileNotFoundError("Its tokenizer's files are missing.")
    return tokenizer


def _check_settings(name: str, settings: Any, auto_class: Any) -> None:
    if type(settings) not in transformers.MODEL_MAPPING:
        raise _unfit(name, f"transformers has no plain encoder of the type {settings.model_type}")
    kind: Any = transformers.MODEL_MAPPING[type(settings)]
    inputs = inspect.signature((kind[0] if isinstance(kind, tuple) else kind).forward).parameters
    for other, reason in _OTHER_INPUTS.items():
        if other in inputs:
            raise _unfit(name, reason)
    if "input_ids" not in inputs or not hasattr(settings, "num_hidden_layers"):
        raise _unfit(name, "it is no text encoder")
    masks = auto_class is transformers.AutoModelForMaskedLM
    if masks and type(settings) not in transformers.MODEL_FOR_MASKED_LM_MAPPING:
        raise _unfit(name, "it has no head for masked words")


def _unfit(name: str, reason: str) -> ModelError:
    return ModelError(
        f'The encoder "{name}" is not BERT-like: {reason}. '
        "Choose one such as FacebookAI/roberta-base."
    )


def _first_line(error: Exception) -> str:
    return str(error).strip().partition("\n")[0].rstrip(". ") or type(error).__name__


def _keep_layers(settings: Any, config: EncoderConfig) -> None:
    if config.layers == "all":
        return
    if not 1 <= config.layers <= settings.num_hidden_layers:
        raise ConfigError(
            f'model.encoder.layers is {config.layers}, but "{config.name}" has '
            f"{settings.num_hidden_layers}. Choose from 1 to {settings.num_hidden_layers}."
        )
    settings.num_hidden_layers = config.layers
    for name in "layer_types", "attention_window":
        if isinstance(by_layer := getattr(settings, name, None), list | tuple):
            setattr(settings, name, by_layer[: config.layers])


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
    except FieldwiseError:
        raise
    except Exception as error:  # transformers passes on whatever its many loaders raise.
        raise ModelError(
            f'Cannot load the encoder "{name}": {_first_line(error)}. '
            "Check the name and the network, or give a local folder as --model.encoder.name."
        ) from error
