"""Trains one model to translate, point and tag at once, on a GPU. Usage: train.py teacher|student SECONDS

The student also learns from the trained teacher's probabilities, and from its tags of unlabelled text.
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
SMOOTHING, TEACHER_SHARE, TAGGING_WEIGHT = 0.1, 0.7, 2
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


PHASES = {"teacher": Phase(1.2e-4, 7e-4, 0.15, 96, 8), "student": Phase(2.5e-4, 1e-3, 0.08, 128, 16)}


def log_probabilities(logits, points):
    """A pointing token chooses among the slots and PAD."""
    ids = torch.arange(logits.shape[-1], device=logits.device)
    ruled_out = (ids != PAD) & ((ids < FIRST_SLOT) | (ids >= FIRST_SLOT + SLOTS))
    return (logits.float() + HIDDEN * (points[..., None] * ruled_out)).log_softmax(-1)


def likelihoods(scores, labels):
    return scores.gather(-1, labels.clamp(0, scores.shape[-1] - 1)[..., None])[..., 0]


def loss_of(batch, logits, taught):
    pieces, tags = log_probabilities(logits[0], batch["points"]), logits[1].float().log_softmax(-1)
    of_pieces, of_tags = likelihoods(pieces, batch["labels"]), likelihoods(tags, batch["tags"])
    if taught:
        soft = (log_probabilities(taught[0], batch["points"]).exp() * pieces).sum(-1)
        of_pieces = torch.lerp(of_pieces, soft, TEACHER_SHARE)
        of_tags = torch.where(batch["tags"] == UNLABELLED, (taught[1].float().softmax(-1) * tags).sum(-1), of_tags)
    else:
        of_pieces = torch.lerp(of_pieces, pieces.mean(-1), SMOOTHING * (1.0 - batch["points"]))
    mean = lambda values, counts: (values * counts).sum() / counts.sum()
    return -mean(of_pieces, batch["labels"] >= 0) - TAGGING_WEIGHT * mean(of_tags, batch["textSentence"] > 0)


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
    loss = torch.compile(loss_of, dynamic=False)
    current = on_device(next(loader))

    def learn():
        optimizer.zero_grad()
        with torch.autocast(DEVICE, torch.bfloat16, cache_enabled=False):
            with torch.no_grad():
                taught = teacher and teacher(current)
            value = loss(current, network(current), taught)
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
            losses = dev_losses(network, batches, [corpus for corpus in corpora if corpus.passes == 0])
            print(f"step {step}, {tokens / 1e6:.1f}M target tokens, {losses}", flush=True)
        if progress == 1:
            return


def load(name, dropout):
    network = Network(WORK / name, dropout).to(DEVICE)
    network.compile_layers()
    return network


if __name__ == "__main__":
    name, seconds = sys.argv[1], float(sys.argv[2])
    torch.manual_seed(1)
    network = load(name, PHASES[name].dropout)
    teacher = load("teacher-trained", 0).eval().requires_grad_(False).bfloat16() if name == "student" else None
    train(network, teacher, [Corpus(path) for path in sorted(WORK.glob("*.safetensors"))], PHASES[name], seconds)
    network.save(WORK / f"{name}-trained")
