"""Small CoNLL files."""

import random

FIRMS = ["Acme Corp", "Birch Bank", "Cobalt Trust Ltd", "Dune", "Elm Capital"]
PLACES = ["Ohio", "New York", "Malta", "Hong Kong"]
FORMS = [
    "The lender is ORG .",
    "ORG is based in LOC .",
    "Fees are due .",
    "The laws of LOC apply .",
]


def sentence(chance, labels=("ORG", "LOC")):
    lines = []
    for word in chance.choice(FORMS).split():
        if word in ("ORG", "LOC"):
            label = labels[word == "LOC"]
            name = chance.choice(FIRMS if word == "ORG" else PLACES).split()
            lines += [f"{part} {'I' if at else 'B'}-{label}" for at, part in enumerate(name)]
        else:
            lines.append(f"{word} O")
    return "\n".join(lines)


def columns(documents, seed=0, labels=("ORG", "LOC")):
    chance = random.Random(seed)
    return "".join(
        "-DOCSTART- O\n\n" + "".join(sentence(chance, labels) + "\n\n" for _ in range(5))
        for _ in range(documents)
    )
