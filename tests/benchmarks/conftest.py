import string

import pytest


@pytest.fixture(scope="session")
def layoutlm(tmp_path_factory):
    """A tiny LayoutLM with random weights, whose subwords are single characters."""
    import torch
    import transformers

    folder = tmp_path_factory.mktemp("layoutlm")
    letters = string.ascii_lowercase + string.digits
    marks = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", *string.punctuation]
    words = [*marks, *letters, *(f"##{letter}" for letter in letters)]
    vocabulary = {word: number for number, word in enumerate(words)}
    transformers.BertTokenizer(vocab=vocabulary, do_lower_case=True).save_pretrained(folder)
    config = transformers.LayoutLMConfig(
        vocab_size=len(words),
        hidden_size=32,
        num_hidden_layers=1,
        num_attention_heads=1,
        intermediate_size=32,
        hidden_dropout_prob=0.0,
        attention_probs_dropout_prob=0.0,
    )
    torch.manual_seed(0)
    transformers.LayoutLMModel(config).save_pretrained(folder)
    return folder
