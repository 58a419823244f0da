import random
from collections import Counter

from fieldwise.text.sentences.sentence import Sentence
from fieldwise.training.sentence_data import SentenceEpochs
from fieldwise.training.stage_data import Progress


def test_an_epoch_holds_each_sentence_once_and_whole_with_little_padding():
    rng = random.Random(0)
    sentences = [Sentence((str(n),) * rng.randint(1, 40)) for n in range(500)]
    sentences.append(Sentence(("long",) * 700))
    epochs = SentenceEpochs(sentences, 200, 0, seed=0)
    first = list(epochs)
    epochs.start(Progress(epoch=1))
    assert first != list(epochs)
    assert Counter(one for batch in first for one in batch) == Counter(sentences)
    padded = sum(len(batch) * max(len(one.words) for one in batch) for batch in first)
    assert padded < 1.2 * sum(len(one.words) for one in sentences)
