"""The countries that invoices come from, and the words of each."""

from fieldwise.samples.vocabulary import Vocabulary, vocabulary

_BRITISH = "english", "uk", "invoice-en", "invoice-uk"
_WORD_LISTS = {
    "us": ("english", "us", "invoice-en", "invoice-us"),
    "uk": _BRITISH,
    "eu": (*_BRITISH, "invoice-eu"),
    "in": (*_BRITISH, "invoice-in"),
    "de": ("de", "invoice-de"),
    "fr": ("fr", "invoice-fr"),
    "nl": ("nl", "invoice-nl"),
    "es": ("es", "invoice-es"),
    "it": ("it", "invoice-it"),
}
SHARES = {"us": 18, "uk": 7, "eu": 7, "in": 5, "de": 29, "fr": 16, "nl": 9, "es": 5, "it": 4}
ENGLISH = "us", "uk", "eu", "in"


def words_of(country: str) -> Vocabulary:
    return vocabulary("invoice", *_WORD_LISTS[country])
