"""Self-training: a model's surest answers on unlabelled documents, as labels."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager

from fieldwise.calibration import Calibration
from fieldwise.inference.prediction import Shortlist
from fieldwise.inference.torch_tagger import score
from fieldwise.labels.examples import Example, Target
from fieldwise.labels.locate import Locator
from fieldwise.layout.graph import Graph
from fieldwise.nn.tagger import TaggerNetwork
from fieldwise.result import as_list

RANKING = Calibration.prior(1)  # Any calibration gives the same order.
LENIENCE = 4.0  # log-odds. A value in a new layout scores low, and is the one worth learning.


def guessed(
    network: TaggerNetwork, graphs: Sequence[Graph], shares: Mapping[str, float]
) -> list[Example]:
    """Examples that label each field in its share of the graphs. "No value" is never a label.

    Each field has its own share, or the easy ones would crowd out those with most to learn.
    """
    schema, results, peaks = network.schema, [], []
    with _eager(network):
        for graph in graphs:
            (scored,) = score(network, [graph])
            prediction = Shortlist(schema).add([graph], [scored]).prediction(RANKING)
            results.append(prediction.result_for(""))
            peaks.append([float(spans.max(initial=0)) for spans in scored.spans])

    examples, locators = [Example(graph, {}, {}) for graph in graphs], list(map(Locator, graphs))
    for column, field in enumerate(schema.fields):
        ranked = sorted(
            (-result.confidence_in(field.name), -peaks[at][column], at)
            for at, result in enumerate(results)
            if result.fields[field.name]
        )
        for *_, at in ranked[: round(shares[field.name] * len(graphs))]:
            values = as_list(results[at].fields[field.name])
            places = [locators[at].places(one.value or "", field.type) for one in values]
            if all(places):
                examples[at].targets[field.name] = Target(places)
    return [example for example in examples if example.targets]


@contextmanager
def _eager(network: TaggerNetwork) -> Iterator[None]:
    was_training, lenience = network.training, network.lenience
    network.eval().lenience = LENIENCE
    yield
    network.train(was_training).lenience = lenience
