"""How often a model says null when it should.

python -m benchmarks.nulls MODEL DATA [--split A,B] [--other FOLDER]
"""

from argparse import ArgumentParser
from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path
from statistics import mean
from typing import Any

from fieldwise import Extractor
from fieldwise.document import Document
from fieldwise.labels.augmentation import without
from fieldwise.labels.dataset import open_dataset
from fieldwise.labels.examples import as_graphs, build_examples, read_all
from fieldwise.markdown import table
from fieldwise.readers import find_documents

LEFT = "Values left in place"


def with_values_deleted(
    extractor: Extractor, data: Path, splits: Sequence[str]
) -> Iterator[tuple[str, bool]]:
    """For each labelled value: whether its field is null once every box that holds it is gone.

    And whether each field that is left whole is null too, since a model could give only nulls.
    """
    model: Any = extractor.model
    dataset = open_dataset(data)
    rows = [row for row in dataset.rows if row.split in splits]
    outcomes = list(read_all([row.path for row in rows], model.reader))
    build = as_graphs(model.schema, model.edge_types)
    for example in build_examples(dataset, model.schema, rows, outcomes, build).readable:
        for name in (name for name, target in example.targets.items() if target.places):
            rest = without(example, [name], model.edge_types)
            found = model.predict(Document(tuple(rest.graph.pages))).fields
            yield name, not found[name]
            yield from ((LEFT, not found[key]) for key, one in rest.targets.items() if one.places)


def on_other_documents(extractor: Extractor, folder: Path) -> Iterator[tuple[str, bool]]:
    for result in extractor.extract_many(find_documents(folder)):
        yield from ((name, not found) for name, found in result.fields.items())


def summary(title: str, outcomes: Iterator[tuple[str, bool]]) -> str:
    by_field = defaultdict(list)
    for name, is_null in outcomes:
        by_field[name].append(is_null)
    left = by_field.pop(LEFT, [])
    by_field |= {"All": [one for nulls in by_field.values() for one in nulls], LEFT: left}
    rows = [(name, 100 * mean(nulls), len(nulls)) for name, nulls in by_field.items() if nulls]
    return table((title, "Null, %", "Cases"), rows)


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("model", type=Path)
    parser.add_argument("data", type=Path)
    parser.add_argument("--split", default="test,test_unseen")
    parser.add_argument("--other", type=Path, help="documents of another kind")
    options = parser.parse_args()
    with Extractor.load(options.model) as loaded:
        deleted = with_values_deleted(loaded, options.data, options.split.split(","))
        print(summary("Value deleted", deleted))
        if options.other:
            print(f"\n{summary('Another kind', on_other_documents(loaded, options.other))}")
