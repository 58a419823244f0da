from pathlib import Path

import pytest
from babel.core import get_cldr_version

from fieldwise.values import cldr, cldr_tables


@pytest.mark.skipif(get_cldr_version() != cldr_tables.VERSION, reason="Babel has another CLDR")
def test_the_tables_are_what_babel_gives():
    assert Path(cldr_tables.__file__).read_text(encoding="utf-8") == cldr.tables()
