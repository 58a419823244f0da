"""Sentences and their tags, as plain data: CoNLL files, keywords, word vectors and batches."""
