"""Packs the examples that encode.ts wrote into rows of one length, so that every step has the same shapes."""

import itertools
from collections import deque

import numpy as np
import torch
from safetensors import safe_open

PAD, START, END, UNKNOWN = range(4)
ROW = 128
CHARACTERS_PER_ROW = 240
UNLABELLED = 255
# A batch is full when this many examples have found no room in it. They open the next one.
MISSES = 40


class Corpus:
    def __init__(self, path):
        with safe_open(path, "np") as file:
            self.arrays = {name: file.get_tensor(name) for name in file.keys()}
            self.name, self.passes = path.stem, float(file.metadata()["passes"])
        self.tags = "tags" in self.arrays
        lengths = [self.arrays[name].astype(int) for name in ("sourceLength", "textLength" if self.tags else "targetLength")]
        self.source_ends, self.other_ends = (np.cumsum([0, *length]).tolist() for length in lengths)
        self.usable = np.flatnonzero((lengths[0] <= ROW) & (lengths[1] <= (CHARACTERS_PER_ROW if self.tags else ROW - 2)))
        self.is_labelled = not self.tags or self.arrays["tags"][0] != UNLABELLED


def epochs(corpora, worker, workers):
    """An endless mix of examples. Workers shuffle alike, and each takes its own share."""
    for epoch in itertools.count():
        random = np.random.default_rng(epoch)
        chosen = [c.usable.repeat((c.passes + random.random(len(c.usable))).astype(int)) for c in corpora]
        mixed = np.concatenate([np.stack([np.full_like(rows, at), rows], 1) for at, rows in enumerate(chosen)])
        for at, index in mixed[random.permutation(len(mixed))[worker::workers]].tolist():
            yield corpora[at], index


def empty_batch(rows, tag_rows, features):
    """Rows for tagging follow those for translation. Sentence 0 of a row is its padding, as is character 0 of the batch."""
    characters = 1 + tag_rows * CHARACTERS_PER_ROW
    shapes = {
        (rows + tag_rows, ROW): ["sourceIds", "sourcePositions", "sourceSentence", "slotBits"],
        (rows, ROW): ["targetIds", "targetPositions", "targetSentence", "points", "labels"],
        (characters,): ["tokenRows", "textSentence", "tags"],
        (characters, features): ["features"],
    }
    batch = {name: np.zeros(shape, np.int64) for shape, names in shapes.items() for name in names}
    batch["labels"][:] = -1
    batch["tags"][:] = UNLABELLED
    return batch


def put_target(batch, row, at, arrays, span, number):
    ids = arrays["targetIds"][span].tolist()
    points = "pointed" in arrays
    inputs = [UNKNOWN, *ids, END] if points else [START, *ids]
    place = row, slice(at, at + len(inputs))
    batch["targetIds"][place] = inputs
    batch["labels"][place] = [PAD, *arrays["pointed"][span].tolist(), PAD] if points else [*ids, END]
    batch["targetPositions"][place] = np.arange(len(inputs))
    batch["targetSentence"][place] = number
    batch["points"][place] = points


def put_text(batch, first_token, at, arrays, span, number):
    place = slice(at, at + span.stop - span.start)
    batch["features"][place] = arrays["features"].reshape(len(arrays["tags"]), -1)[span]
    batch["tokenRows"][place] = arrays["tokenOfUnit"][span].astype(int) + first_token
    batch["tags"][place] = arrays["tags"][span]
    batch["textSentence"][place] = number


def fill(batch, first_row, rows, examples, waiting):
    """First fit, by the room on both sides of a row. It takes from `waiting` first, and leaves there what did not fit."""
    source_used, other_used = np.zeros((2, rows), int)
    earlier = [waiting.popleft() for _ in range(len(waiting))]
    for number, (corpus, index) in enumerate(itertools.chain(earlier, examples), 1):
        source, other = (slice(*ends[index : index + 2]) for ends in (corpus.source_ends, corpus.other_ends))
        length = source.stop - source.start
        needed = other.stop - other.start + (0 if corpus.tags else 1 + ("pointed" in corpus.arrays))
        fits = (source_used <= ROW - length) & (other_used <= (CHARACTERS_PER_ROW if corpus.tags else ROW) - needed)
        row = fits.argmax()
        if not fits[row]:
            waiting.append((corpus, index))
            if len(waiting) >= min(MISSES, rows) and number >= len(earlier):
                return
            continue
        at = source_used[row]
        place = first_row + row, slice(at, at + length)
        for name in ("sourceIds", "slotBits"):
            batch[name][place] = corpus.arrays[name][source]
        batch["sourcePositions"][place] = np.arange(length)
        batch["sourceSentence"][place] = number
        if corpus.tags:
            put_text(batch, row * ROW + at, 1 + row * CHARACTERS_PER_ROW + other_used[row], corpus.arrays, other, number)
        else:
            put_target(batch, row, other_used[row], corpus.arrays, other, number)
        source_used[row] += length
        other_used[row] += needed


class Batches(torch.utils.data.IterableDataset):
    def __init__(self, corpora, rows, tag_rows):
        self.corpora, self.rows, self.tag_rows = corpora, rows, tag_rows
        arrays = next(corpus.arrays for corpus in corpora if corpus.tags)
        self.features = len(arrays["features"]) // len(arrays["tags"])

    def pack(self, pairs, texts):
        """Batches from two iterators of examples, until both have run out."""
        waiting = deque(), deque()
        while True:
            batch = empty_batch(self.rows, self.tag_rows, self.features)
            fill(batch, 0, self.rows, pairs, waiting[0])
            fill(batch, self.rows, self.tag_rows, texts, waiting[1])
            if not batch["sourceSentence"].any():
                return
            yield {name: torch.from_numpy(array) for name, array in batch.items()}

    def once(self, corpus):
        examples, none = ((corpus, index) for index in corpus.usable), iter(())
        return self.pack(none, examples) if corpus.tags else self.pack(examples, none)

    def __iter__(self):
        worker = torch.utils.data.get_worker_info()
        kinds = ([corpus for corpus in self.corpora if corpus.tags == tags] for tags in (False, True))
        return self.pack(*(epochs(corpora, worker.id, worker.num_workers) for corpora in kinds))
