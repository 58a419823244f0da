"""Self-training: a model's surest answers on unlabelled documents, as labels."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from fieldwise.calibration import Calibration
from fieldwise.decoding import doubt
from fieldwise.inference.prediction import Shortlist
from fieldwise.inference.torch_tagger import score
from fieldwise.labels.examples import Example, Target
from fieldwise.labels.locate import Locator
from fieldwise.layout.graph import Graph
from fieldwise.nn.tagger import TaggerNetwork
from fieldwise.result import as_list

LENIENCE = 4.0  # log-odds. A value in a new layout scores low, and is the one worth learning.
USUAL = 0.9  # of the labelled documents have a field that one of their kind is expected to have


def guessed(
    network: TaggerNetwork, graphs: Sequence[Graph], presence: Mapping[str, float], share: float
) -> list[Example]:
    """Examples that label the surest share of the values that the graphs should hold.

    presence: how often labelled documents have each field. Each field has its own quota, or the
    easy ones would crowd out those with most to learn. "No value" is never a label, nor is a list,
    whose gaps would be taught as true; and a document of another kind teaches nothing.
    """
    schema, was_training = network.schema, network.training
    eager = Calibration.prior(schema.names, 1, lenience=LENIENCE)  # Any curve gives the same order.
    expected = tuple(name for name in schema.names if presence[name] >= USUAL)
    wary = replace(eager, lenience=0, expected=expected)
    network.eval()
    examples, results, peaks = [], [], []
    for graph in graphs:
        (scored,) = score(network, [graph])
        if not doubt(schema, scored.spans, wary):
            examples.append(Example(graph, {}, {}))
            prediction = Shortlist(schema).add([graph], [scored]).prediction(eager)
            results.append(prediction.result_for(""))
            peaks.append([float(spans.max(initial=-LENIENCE)) for spans in scored.spans])
    network.train(was_training)

    locators = [Locator(example.graph) for example in examples]
    for column, field in enumerate(schema.fields):
        ranked = sorted(
            (-result.confidence_in(field.name), -peaks[at][column], at)
            for at, result in enumerate(results)
            if result.fields[field.name] and not field.many
        )
        for *_, at in ranked[: round(share * presence[field.name] * len(examples))]:
            (found,) = as_list(results[at].fields[field.name])
            if places := locators[at].places(found.value or "", field.type):
                examples[at].targets[field.name] = Target([places])
    return [example for example in examples if example.targets]
