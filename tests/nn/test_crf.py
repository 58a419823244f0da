from itertools import product

import pytest
import torch

from fieldwise.nn.crf import CRF
from fieldwise.text.sentences.tags import TagSet, bioes, spans_of

TAGS = TagSet("A")
LENGTHS = torch.tensor([4, 1, 3, 2])


def random_crf(seed):
    torch.manual_seed(seed)
    crf = CRF(torch.as_tensor(TAGS.legal))
    crf.transitions.data.normal_()
    return crf, 3 * torch.randn(len(LENGTHS), 4, len(TAGS.names))


def enumerated(crf, emissions, length):
    """The score of every path that spells its own spans."""
    scores = {}
    for path in product(range(len(TAGS.names)), repeat=length):
        names = [TAGS.names[tag] for tag in path]
        if bioes(spans_of(names), length) == names:
            steps = crf.transitions[[-1, *path], [*path, -1]]
            scores[path] = emissions[range(length), path].sum() + steps.sum()
    return scores


@pytest.mark.parametrize("seed", range(3))
def test_likelihood_and_its_gradient_are_those_of_enumeration(seed):
    crf, emissions = random_crf(seed)
    emissions.requires_grad_()
    allowed = torch.rand(emissions.shape) < 0.6
    allowed[..., 0] = True
    wanted = []
    for row, mask, length in zip(emissions, allowed, LENGTHS.tolist(), strict=True):
        scores = enumerated(crf, row, length)
        kept = [score for path, score in scores.items() if mask[range(length), path].all()]
        wanted.append(torch.stack(kept).logsumexp(0) - torch.stack([*scores.values()]).logsumexp(0))
    found, wanted = crf.log_likelihood(emissions, LENGTHS, allowed), torch.stack(wanted)
    torch.testing.assert_close(found, wanted)
    ours, theirs = (
        torch.autograd.grad(x.sum(), [emissions, crf.transitions]) for x in (found, wanted)
    )
    torch.testing.assert_close(ours, theirs)


@pytest.mark.parametrize("seed", range(3))
def test_viterbi_finds_the_best_legal_path(seed):
    crf, emissions = random_crf(seed)
    paths = [enumerated(crf, row, n) for row, n in zip(emissions, LENGTHS.tolist(), strict=True)]
    assert crf.decode(emissions, LENGTHS) == [list(max(one, key=one.get)) for one in paths]


def test_a_long_and_very_wrong_sentence_has_a_finite_loss():
    crf = CRF(torch.as_tensor(TAGS.legal))
    emissions = torch.tensor([-100.0, 0, 0, 0, 100]).expand(1, 2000, 5)
    allowed = (torch.arange(5) == 0).expand(1, 2000, 5)
    assert crf.log_likelihood(emissions, torch.tensor([2000]), allowed).item() == -200 * 2000
