"""A linear-chain conditional random field (Lafferty et al. 2001) with only legal transitions."""

import torch
from torch import Tensor, nn


class CRF(nn.Module):
    """emissions: (sentences, words, tags). lengths: (sentences), each 1 or more.

    The recursions are many small steps in double precision, so they run on the CPU.
    """

    legal: Tensor

    def __init__(self, legal: Tensor) -> None:
        """legal: (tags + 1, tags + 1), from row to column. The last is the sentence's edge."""
        super().__init__()
        self.register_buffer("legal", legal, persistent=False)
        self.transitions = nn.Parameter(torch.zeros(legal.shape))

    def log_likelihood(self, emissions: Tensor, lengths: Tensor, allowed: Tensor) -> Tensor:
        """(sentences): the log of the summed probability of all paths through `allowed` tags.

        allowed: as emissions. With one tag a word this is the usual likelihood of a path.
        """
        scores = emissions.cpu().double()
        both = torch.cat([scores.masked_fill(~allowed, -torch.inf), scores])
        kept, total = self._log_partition(both, lengths.repeat(2)).chunk(2)
        return (kept - total).float().to(emissions.device)

    @torch.no_grad()
    def decode(self, emissions: Tensor, lengths: Tensor) -> list[list[int]]:
        """Each sentence's likeliest tags, by Viterbi."""
        scores, transitions = emissions.cpu().double(), self._transitions()
        best, choices = [scores[:, 0] + transitions[-1, :-1]], []
        for step in scores.unbind(1)[1:]:
            reach, choice = (best[-1][:, :, None] + transitions[:-1, :-1]).max(1)
            best.append(reach + step)
            choices.append(choice.numpy())
        last = torch.stack(best)[lengths - 1, torch.arange(len(lengths))] + transitions[:-1, -1]
        paths = [[tag] for tag in last.argmax(1).tolist()]
        for row, (path, length) in enumerate(zip(paths, lengths.tolist(), strict=True)):
            for earlier in reversed(choices[: length - 1]):
                path.append(int(earlier[row, path[-1]]))
        return [path[::-1] for path in paths]

    def _transitions(self) -> Tensor:
        return self.transitions.masked_fill(~self.legal, -torch.inf).cpu().double()

    def _log_partition(self, scores: Tensor, lengths: Tensor) -> Tensor:
        """The forward algorithm on odds, rescaled at each word, so that a step is one product."""
        inside = torch.arange(scores.shape[1]) < lengths[:, None]
        scores = scores.masked_fill(~inside[..., None], 0)
        peaks = scores.detach().amax(2, keepdim=True)
        transitions = self._transitions().exp()
        inner, reach = transitions[:-1, :-1], transitions[-1, :-1]
        shares, totals = [], []
        for odds in (scores - peaks).exp().unbind(1):
            weights = reach * odds
            totals.append(weights.sum(1, keepdim=True))
            shares.append(weights / totals[-1])
            reach = shares[-1] @ inner
        last = torch.stack(shares)[lengths - 1, torch.arange(len(lengths))] @ transitions[:-1, -1]
        return ((torch.cat(totals, 1).log() + peaks[..., 0]) * inside).sum(1) + last.log()
