from importlib.resources import files
from random import Random

import pytest

from fieldwise.samples.vocabulary import Vocabulary, vocabulary

LISTS = sorted(path.name for path in (files("fieldwise.samples") / "words").iterdir())


def test_templates_nest_and_take_slots():
    words = Vocabulary({"line": ["{greeting} {who}, no. {{##}|{##}}{?}"], "greeting": ["Dear"]})
    text = words.say(Random(0), "line", who="Ada")
    assert text[:-3] == "Dear Ada, no. " and text[-3:-1].isdigit() and text[-1].isupper()


@pytest.mark.parametrize("file", LISTS)
def test_every_option_is_whole_and_printable_in_the_built_in_fonts(file):
    for options in vocabulary(file.removesuffix(".yaml")).entries.values():
        for option in options:
            assert option.count("{") == option.count("}"), option
            option.encode("cp1252")
