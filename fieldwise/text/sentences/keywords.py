"""Keywords: phrases that tend to stand near a value (Nayak et al. 2019, domain knowledge)."""

import re
import unicodedata
from bisect import bisect_right
from collections.abc import Iterable, Mapping, Sequence
from itertools import accumulate
from pathlib import Path

import yaml

from fieldwise.errors import DataError
from fieldwise.layout.tokens import TOKEN
from fieldwise.text.sentences.sentence import Span

KEYWORD_FILES = ("keywords.yaml", "keywords.yml")
MAX_PHRASES = 1000
_LETTER = r"[^\W\d_¹²³⁰-⁹]"  # A footnote's number is no part of a word.


class Keywords:
    """Named groups of phrases. They match whole words, in any letter case, however spaced."""

    def __init__(self, groups: Mapping[str, Sequence[str]]) -> None:
        self.groups = {name: list(phrases) for name, phrases in groups.items()}
        self._patterns = {name: _pattern(phrases) for name, phrases in groups.items() if phrases}

    def matches_in(self, text: str) -> dict[str, list[str]]:
        """What each group matches, for the groups that match anything."""
        text = text if text.isascii() else unicodedata.normalize("NFC", text.replace("\xad", ""))
        found = ((name, pattern.findall(text)) for name, pattern in self._patterns.items())
        return {name: phrases for name, phrases in found if phrases}

    def find(self, words: Sequence[str]) -> list[Span]:
        """The matches, each labelled with its group."""
        text = " ".join(words)
        starts = list(accumulate((len(word) + 1 for word in words), initial=0))
        return [
            Span(
                bisect_right(starts, match.start()) - 1, bisect_right(starts, match.end() - 1), name
            )
            for name, pattern in self._patterns.items()
            for match in pattern.finditer(text)
        ]

    def to_yaml(self) -> str:
        return yaml.safe_dump(self.groups, allow_unicode=True, sort_keys=False)


def keywords_beside(data: Path) -> Path | None:
    """A data folder's own keyword file."""
    files = sorted(data.iterdir()) if data.is_dir() else []
    return next((path for path in files if path.name.lower() in KEYWORD_FILES), None)


def read_keywords(path: Path) -> Keywords:
    form = "Give each field a list of phrases, such as Custodian: [depositary, custodian bank]."
    try:
        # Every scalar is text: "no" and "010" are phrases, not a truth value and a number.
        groups = yaml.load(path.read_bytes(), yaml.BaseLoader) or {}
    except OSError as error:
        raise DataError(f"{path} cannot be opened ({error.strerror}). Check the path.") from None
    except (yaml.YAMLError, RecursionError) as error:
        raise DataError(f"{path} is not valid YAML: {' '.join(str(error).split())}") from None
    if not isinstance(groups, dict):
        raise DataError(f"{path} has no field names. {form}")
    found: dict[str, list[str]] = {}
    count = 0
    for name, phrases in groups.items():
        listed = phrases.split(",") if isinstance(phrases, str) else phrases
        if not (isinstance(listed, list) and all(isinstance(one, str) for one in listed)):
            raise DataError(f'{path}: "{name}" is not a list of phrases. {form}')
        if (count := count + len(listed)) > MAX_PHRASES:
            raise DataError(f"{path} has more than {MAX_PHRASES:,} phrases. Keep the telling ones.")
        found[name] = [" ".join(phrase.split()) for phrase in listed if phrase.strip()]
    return Keywords(found)


def _pattern(phrases: Iterable[str]) -> re.Pattern[str]:
    longest_first = sorted(phrases, key=len, reverse=True)
    choices = (r"\s*".join(map(re.escape, TOKEN.findall(phrase))) for phrase in longest_first)
    either = re.sub("['’]", "['’]", "|".join(choices))
    start, end = (
        rf"(?<!{_LETTER}(?={_LETTER}))(?<!\d(?=\d))",
        rf"(?!(?<={_LETTER}){_LETTER}|(?<=\d)\d)",
    )
    return re.compile(f"{start}(?:{either}){end}", re.IGNORECASE)
