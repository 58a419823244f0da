"""From a document to its graph: tokens, neighbours, edges, features and spans."""
