"""The BiLSTM-CRF network of DEXTER (Nayak et al. 2019), with or without a transformer under it."""

from collections import OrderedDict
from collections.abc import Sequence
from typing import TYPE_CHECKING

import numpy as np
import torch
from torch import Tensor, nn

from fieldwise.architecture import SequenceConfig
from fieldwise.nn.crf import CRF
from fieldwise.nn.word_layers import BiLSTM, CharacterLayer, DomainLayer, Lookup, encoded, padded
from fieldwise.text.sentences.lexicon import SHAPES, Lexicon, shape_of, word_key
from fieldwise.text.sentences.sentence import Sentence, Tagged, by_length
from fieldwise.text.sentences.tags import EDGE, TagSet, bioes, spans_of

if TYPE_CHECKING:
    from fieldwise.nn.encoder import Encoder

TAGGED_AT_ONCE = 4096  # words
# A name with doubtful ends loses to "no span" on every single path. Where mentions are weighed
# and combined afterwards, a span is therefore favoured by these log-odds.
SPAN_BONUS = 3.0


class SequenceNetwork(nn.Module):
    """Tags sentences. Its parts, by which weights are transferred, are its attributes."""

    def __init__(
        self, config: SequenceConfig, lexicon: Lexicon, encoder: "Encoder | None" = None
    ) -> None:
        super().__init__()
        self.config, self.lexicon, self.encoder = config, lexicon, encoder
        self.tags = TagSet(lexicon.labels)
        self.word = Lookup(lexicon.words, config.word, config.word_pace)
        self.character = CharacterLayer(lexicon.characters, config.character)
        self.domain = DomainLayer(lexicon.keywords, config.domain) if config.domain else None
        self.shapes = nn.Embedding(SHAPES, config.shapes) if config.shapes else None
        self.narrowing = encoder and nn.Sequential(
            nn.LayerNorm(encoder.width),
            nn.Dropout(config.word_dropout),
            nn.Linear(encoder.width, config.hidden),
            nn.LayerNorm(config.hidden),  # Else it soon grows until it saturates the LSTM.
        )
        width = config.word + 2 * (config.character + config.domain) + config.shapes
        self.dropout = nn.Dropout(config.dropout)
        self.context = BiLSTM(width + (config.hidden if encoder else 0), config.hidden)
        self.projection = nn.Sequential(
            OrderedDict(
                hidden=nn.Linear(self.context.width, config.hidden),
                tanh=nn.Tanh(),
                tags=nn.Linear(config.hidden, len(self.tags.names)),
            )
        )
        self.crf = CRF(torch.as_tensor(self.tags.legal))
        # Spans are rare. Left to learn that, the LSTM saturates and then learns no more.
        self.openers = torch.tensor([name[0] in "BS" for name in self.tags.names])
        self.crf.transitions.data[:, :-1] -= 6 * self.openers

    def forward(self, sentences: Sequence[Sentence]) -> tuple[Tensor, Tensor]:
        """The emissions (sentences, words, tags), and the lengths (sentences) on the CPU."""
        words = [sentence.words for sentence in sentences]
        lengths, device = torch.tensor(list(map(len, words))), self.word.table.device
        rows = padded([self.lexicon.words.rows(map(word_key, row)) for row in words], device)
        if self.training:
            rows = rows * (torch.rand(rows.shape, device=device) >= self.config.word_dropout)
        parts = [self.word(rows), self.character(words)]
        if self.domain is not None:
            parts.append(self.domain(words, lengths))
        if self.shapes is not None:
            parts.append(self.shapes(padded([list(map(shape_of, row)) for row in words], device)))
        if self.encoder is not None and self.narrowing is not None:
            parts.append(self.narrowing(encoded(self.encoder, words)))
        states = self.context(self.dropout(torch.cat(parts, dim=2)), lengths)
        emissions = self.projection(self.dropout(states))
        leads = torch.tensor([sentence.lead for sentence in sentences])
        in_lead = torch.arange(emissions.shape[1]) < leads[:, None]
        barred = in_lead[..., None] & (torch.arange(emissions.shape[2]) > 0)
        return emissions.masked_fill(barred.to(device), -torch.inf), lengths

    def loss(self, sentences: Sequence[Sentence]) -> Tensor:
        """The negative log-likelihood of the labels, summed."""
        emissions, lengths = self(sentences)
        allowed = np.ones(emissions.shape, bool)
        for row, sentence in zip(allowed, sentences, strict=True):
            row[: len(sentence.words)] = self.tags.allowed(sentence)
        return -self.crf.log_likelihood(emissions, lengths, torch.as_tensor(allowed)).sum()

    @torch.no_grad()
    def tag(self, sentences: Sequence[Sentence], weigh: bool = True) -> list[Tagged]:
        """Each sentence's spans. Their probabilities are all 1 unless they are to be weighed."""
        distinct = sorted(dict.fromkeys(sentences), key=lambda sentence: len(sentence.words))
        bonus = SPAN_BONUS * (self.lexicon.units == "candidates")
        found: dict[Sentence, Tagged] = {}
        for among in by_length([len(sentence.words) for sentence in distinct], TAGGED_AT_ONCE):
            emissions, lengths = self(distinct[among])
            tagged = [
                dict.fromkeys(spans_of(self.tags.names[tag] for tag in path), 1.0)
                for path in self.crf.decode(emissions.cpu() + bonus * self.openers, lengths)
            ]
            if weigh:
                self._weigh(tagged, emissions, lengths)
            found.update(zip(distinct[among], tagged, strict=True))
        return [found[sentence] for sentence in sentences]

    def axis_names(self) -> dict[str, list[list[str]]]:
        """The weights whose leading axes run over words, characters, tags or keyword groups."""
        tags, edged = self.tags.names, [*self.tags.names, EDGE]
        named = {"projection.tags.weight": [tags], "projection.tags.bias": [tags]}
        named["crf.transitions"] = [edged, edged]
        if self.domain is not None:
            named["domain.matches"] = [list(self.lexicon.keywords.groups)]
        for name, module in self.named_modules():
            if isinstance(module, Lookup):
                named[f"{name}.table"] = [module.symbols.names]
                named[f"{name}.shift"] = [module.symbols.names[: len(module.shift)]]
        return named

    def _weigh(self, tagged: list[Tagged], emissions: Tensor, lengths: Tensor) -> None:
        """A span's probability is that of all the paths that hold it."""
        found = [(row, span) for row, spans in enumerate(tagged) for span in spans]
        for among in by_length([emissions.shape[1]] * len(found), 4 * TAGGED_AT_ONCE):
            rows = [row for row, _ in found[among]]
            allowed = np.ones((len(rows), *emissions.shape[1:]), bool)
            for mask, (_, span) in zip(allowed, found[among], strict=True):
                tags = [self.tags.numbers[tag] for tag in bioes([span], span.end)[span.start :]]
                mask[span.start : span.end] = np.arange(mask.shape[1]) == np.array(tags)[:, None]
            chances = self.crf.log_likelihood(
                emissions[rows], lengths[rows], torch.as_tensor(allowed)
            )
            for (row, span), chance in zip(found[among], chances.exp().tolist(), strict=True):
                tagged[row][span] = chance
