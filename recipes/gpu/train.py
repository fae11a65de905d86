"""Trains on a GPU. Usage: train.py teacher|student SECONDS

The teacher learns only to tag. The student learns to translate, point and tag at once, and from the teacher's tags of unlabelled text.
"""

import os
import sys
import time
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
from batches import PAD, UNLABELLED, Batches, Corpus
from network import FIRST_SLOT, HIDDEN, SLOTS, Network

WORK = Path(__file__).parents[2] / "runs/gpu"
DEVICE = "cuda" if torch.cuda.is_available() else "cpu"
WORKERS = min(10, os.cpu_count())
SMOOTHING, TAGGING_WEIGHT = 0.1, 2
DECAY_SHARE, WEIGHT_DECAY = 0.7, 0.05
# An untrained decoder's gradients can collapse the encoder, so that waits longer for its full rate.
ENCODER_WARMUP, DECODER_WARMUP = 800, 200


@dataclass
class Phase:
    encoder_rate: float
    decoder_rate: float
    dropout: float
    rows: int
    tag_rows: int


PHASES = {"teacher": Phase(8e-5, 1e-3, 0.1, 1, 24), "student": Phase(2.5e-4, 1e-3, 0.1, 128, 12)}


def log_probabilities(logits, points):
    """A pointing token chooses among the slots and PAD."""
    ids = torch.arange(logits.shape[-1], device=logits.device)
    ruled_out = (ids != PAD) & ((ids < FIRST_SLOT) | (ids >= FIRST_SLOT + SLOTS))
    return (logits.float() + HIDDEN * (points[..., None] * ruled_out)).log_softmax(-1)


def likelihoods(scores, labels):
    return scores.gather(-1, labels.clamp(0, scores.shape[-1] - 1)[..., None])[..., 0]


def mean(values, counts):
    return (values * counts).sum() / counts.sum()


@torch.compile(dynamic=False)
def translation_loss(logits, labels, points):
    pieces = log_probabilities(logits, points)
    return -mean(torch.lerp(likelihoods(pieces, labels), pieces.mean(-1), SMOOTHING * (1.0 - points)), labels >= 0)


def tagging_loss(batch, logits, taught=None):
    tags = logits.float().log_softmax(-1)
    scores = likelihoods(tags, batch["tags"])
    if taught is not None:
        scores = torch.where(batch["tags"] == UNLABELLED, (taught.float().softmax(-1) * tags).sum(-1), scores)
    return -mean(scores, batch["textSentence"] > 0)


def loss_of(batch, network, teacher):
    if not teacher:
        return tagging_loss(batch, network.tag(batch))
    pieces, tags = network(batch)
    tagging = tagging_loss(batch, tags, teacher.tag(batch))
    return translation_loss(pieces, batch["labels"], batch["points"]) + TAGGING_WEIGHT * tagging


def on_device(batch):
    return {name: tensor.to(DEVICE, non_blocking=True) for name, tensor in batch.items()}


@torch.no_grad()
@torch.compiler.set_stance("force_eager")
@torch.autocast(DEVICE, torch.bfloat16)
def dev_losses(network, batches, corpora):
    """Cross-entropy for each label of each dev set."""
    network.eval()
    losses = {}
    for corpus in corpora:
        scores = []
        for batch in map(on_device, batches.once(corpus)):
            pieces, tags = network(batch)
            scores.append(likelihoods(log_probabilities(pieces, batch["points"]), batch["labels"])[batch["labels"] >= 0])
            scores.append(likelihoods(tags.float().log_softmax(-1), batch["tags"])[batch["textSentence"] > 0])
        losses[corpus.name] = round(-torch.cat(scores).mean().item(), 4)
    network.train()
    return losses


def new_optimizer(network, phase):
    groups = {}
    for name, weight in network.named_parameters():
        in_encoder = name.startswith("translator.encoder")
        schedule = (phase.encoder_rate, ENCODER_WARMUP) if in_encoder else (phase.decoder_rate, DECODER_WARMUP)
        groups.setdefault((*schedule, WEIGHT_DECAY * (weight.dim() > 1)), []).append(weight)
    settings = [
        {"params": weights, "lr": torch.zeros((), device=DEVICE), "peak": peak, "warmup": warmup, "weight_decay": decay}
        for (peak, warmup, decay), weights in groups.items()
    ]
    return torch.optim.AdamW(settings, betas=(0.9, 0.98), fused=True, capturable=DEVICE == "cuda")


def recorded(step):
    """Replays `step` as one CUDA graph, since Python launches its kernels more slowly than the GPU runs them."""
    if DEVICE != "cuda":
        return step
    stream, graph = torch.cuda.Stream(), torch.cuda.CUDAGraph()
    torch.cuda.synchronize()
    with torch.cuda.stream(stream):
        for _ in range(3):
            step()
    with torch.cuda.graph(graph, stream=stream, capture_error_mode="thread_local"):
        step()
    return graph.replay


def train(network, teacher, corpora, phase, seconds, reports=8):
    """The rate follows the clock, so a run of any length ends with its decay complete."""
    training = [corpus for corpus in corpora if corpus.passes > 0 and (teacher or corpus.is_labelled)]
    batches = Batches(training, phase.rows, phase.tag_rows)
    loader = iter(torch.utils.data.DataLoader(batches, batch_size=None, num_workers=WORKERS, pin_memory=DEVICE == "cuda"))
    optimizer = new_optimizer(network.train(), phase)
    current = on_device(next(loader))

    def learn():
        optimizer.zero_grad()
        with torch.autocast(DEVICE, torch.bfloat16, cache_enabled=False):
            value = loss_of(current, network, teacher)
        value.backward()
        torch.nn.utils.clip_grad_norm_(network.parameters(), 1)
        optimizer.step()

    take_step = recorded(learn)
    tokens, reported, started = 0, 0, time.time()
    for step, batch in enumerate(loader, 1):
        progress = min(1, (time.time() - started) / seconds)
        for group in optimizer.param_groups:
            group["lr"].fill_(group["peak"] * min(step / group["warmup"], (1 - progress) / DECAY_SHARE, 1))
        tokens += np.count_nonzero((batch["labels"].numpy() >= 0) & (batch["points"].numpy() == 0))
        # One copy waits for the step before, which keeps the clock in time with the GPU.
        for name, tensor in batch.items():
            current[name].copy_(tensor, non_blocking=name != "labels")
        take_step()
        if int(progress * reports) > reported:
            reported = int(progress * reports)
            losses = dev_losses(network, batches, [corpus for corpus in corpora if corpus.passes == 0 and (teacher or corpus.tags)])
            print(f"step {step}, {tokens / 1e6:.1f}M target tokens, {losses}", flush=True)
        if progress == 1:
            return


def load(name, dropout):
    return Network(WORK / name, dropout).to(DEVICE)


def load_teacher():
    return load("teacher-trained", 0).eval().requires_grad_(False).bfloat16()


if __name__ == "__main__":
    name, seconds = sys.argv[1], float(sys.argv[2])
    torch.manual_seed(1)
    network = load(name, PHASES[name].dropout)
    teacher = None
    # The teacher is done sooner than it would be compiled.
    if name == "student":
        network, teacher = network.compile_layers(), load_teacher()
    train(network, teacher, [Corpus(path) for path in sorted(WORK.glob("*.safetensors"))], PHASES[name], seconds)
    network.save(WORK / f"{name}-trained")
