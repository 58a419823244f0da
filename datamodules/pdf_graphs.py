"""Labelled documents as page graphs, for the tagger."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from random import Random

from torch.utils.data import DataLoader

from fieldwise.architecture import NetworkConfig
from fieldwise.labels.examples import Example, as_graphs, readable_among
from fieldwise.labels.long_tables import in_parts
from fieldwise.layout.edges import EdgeType, described, find_edge_types
from fieldwise.layout.graph import build_graph
from fieldwise.layout.table_edges import with_table_edges
from fieldwise.progress import log
from fieldwise.readers import ReaderName
from fieldwise.training.folder_data import LabelledData
from fieldwise.training.sampling import DocumentEpochs, Sampling, similar_to
from fieldwise.training.stage_data import PRIVATE, paths_in

SAMPLING = Sampling()


class PdfGraphs(LabelledData):
    """A folder of PDFs with their values. Its graphs get the edges that the module uses.

    Args:
        path: The data set's folder.
        sampling: What an epoch is made of.
        reader: The PDF library.
        holdout: Groups, with wildcards, to keep out of training and to test on.
        unlabelled: A folder of more documents, without labels.
        shots: Use the labels of only this many documents, validation included. The run's seed
            draws them, and a smaller draw is part of every larger one.
        batch_size: Documents a step.
        num_workers: Processes that prepare batches; 0 for the training process itself.
        init_from: A model that is being adapted, whose fields keep their types.
        password: Opens encrypted PDFs. It is saved nowhere.
    """

    def __init__(
        self,
        path: str | Path,
        sampling: Sampling = SAMPLING,
        reader: ReaderName = "pdfium",
        holdout: tuple[str, ...] = (),
        unlabelled: str | Path | None = None,
        shots: int | None = None,
        batch_size: int = 1,
        num_workers: int = 0,
        init_from: str | Path | None = None,
        password: str | None = None,
    ) -> None:
        super().__init__(path, reader, holdout, unlabelled, batch_size, num_workers, password)
        self.save_hyperparameters(ignore=PRIVATE)
        self.sampling, self.shots, self.init_from = sampling, shots, paths_in(init_from)
        self.scoring_batch_size = 8

    @property
    def edge_types(self) -> Sequence[EdgeType]:
        wanted = self.needs.edge_types
        own = find_edge_types(NetworkConfig().edges) if wanted is None else wanted
        return with_table_edges(own, self.wanted_schema)

    def made_with(self) -> object:
        return self.wanted_schema, described(self.edge_types)

    def load(self, split: str) -> list[Example]:
        if split == "unlabelled":
            return self._pool()
        examples = self.examples(split, as_graphs(self.wanted_schema, self.edge_types))
        if split != "train":
            return examples
        self.check_taught({name for one in examples for name in one.taught(self.wanted_schema)})
        return [example for example in examples if example.targets or example.tables]

    def train_dataloader(self) -> DataLoader:
        epochs = (self.trainer.max_epochs or 0) if self.trainer else 0
        has_time = epochs != 1  # The first epoch has no pseudo-labels.
        labelled = self.split("train")
        schema = self.wanted_schema
        has_use = self.sampling.pseudo_labels and has_time and schema.fields
        pool = self.split("unlabelled") if has_use else []
        more = f", and on pseudo-labels for {len(pool)} more" * bool(pool)
        log.info("Training on %d documents%s.", len(labelled), more)
        steps = [part for example in labelled for part in in_parts(example, schema)]
        dataset = DocumentEpochs(self.sampling, schema, steps, pool, self.seed, epochs, self.reader)
        return self.loader_of(dataset, self.batch_size, shuffle=True)

    def loader(self, items: Iterable[Example], size: int, training: bool = False) -> DataLoader:
        """An example names its file, so it needs no number."""
        return self.loader_of(list(items), size, training)

    def _pool(self) -> list[Example]:
        paths = sorted(self.splits.unlabelled, key=self.splits.hashes.__getitem__)
        paths = Random(self.seed).sample(paths, min(self.sampling.pool, len(paths)))
        edges, schema = self.edge_types, self.wanted_schema
        documents = readable_among(paths, self.reader, self.password)
        graphs = [build_graph(one, edges, schema.conventions, schema.types) for one in documents]
        pool = (
            similar_to(graphs, [example.graph for example in self.split("train")]) if graphs else []
        )
        if others := len(graphs) - len(pool):
            log.info("No pseudo-labels for %d documents that are unlike any labelled one.", others)
        return [Example(graph, {}, {}, edge_types=edges) for graph in pool]
