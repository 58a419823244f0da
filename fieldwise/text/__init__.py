"""Running text, for the sentence models: tagged sentences, and the passages of documents."""
