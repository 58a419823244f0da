"""Small documents, written out box by box."""

from fieldwise.document import Box, Document, Page
from fieldwise.layout.edges import Directed
from fieldwise.layout.graph import build_graph
from fieldwise.schema import Conventions


def box(text, left, top, size=10.0, font=None):
    return Box(text, (left, top, left + size / 2 * len(text), top + size), font, size)


def page(*boxes):
    return Page(600, 800, tuple(boxes))


def lines(*texts):
    """Texts one under the other, closely set."""
    return page(*(box(text, 50, 50 + 12 * number) for number, text in enumerate(texts)))


def graph_of(*pages, **conventions):
    return build_graph(Document(pages), [Directed()], Conventions(**conventions))


def random_page(random, count=60):
    """Boxes of several sizes that do not overlap, on whole coordinates."""
    boxes = []
    for row in range(count // 4):
        left = random.randrange(40)
        for _ in range(random.randrange(1, 7)):
            text = " ".join("x" * random.randrange(1, 6) for _ in range(random.randrange(1, 4)))
            boxes.append(box(text, left, 20 + 19 * row, random.choice([10, 10, 10, 14])))
            left = boxes[-1].bbox[2] + random.randrange(3, 40)
    return page(*boxes)
