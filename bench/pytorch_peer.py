"""Training steps in PyTorch on koyu's batches. Usage: pytorch_peer.py translator|tagger MODEL TRAINED_ENCODER_LAYERS

Each line of standard input is a step's batches, and is answered by the seconds that the step took. The answer is 0
for bfloat16 on a processor that lacks it, where PyTorch would emulate it for minutes.
"""

import json
import sys
import time

import torch
from torch.nn import functional as F
from transformers import AutoModel, EncoderDecoderModel, logging

logging.set_verbosity_error()
logging.disable_progress_bar()
task, name, trained = sys.argv[1], sys.argv[2], int(sys.argv[3])

if task == "translator":
    model = EncoderDecoderModel.from_pretrained(name)
    encoder = model.encoder
else:
    encoder = AutoModel.from_pretrained(name)
    width = encoder.config.hidden_size
    model = torch.nn.ModuleDict({"encoder": encoder, "tokens": torch.nn.Linear(width, 128), "tags": torch.nn.Linear(128, 3)})
# koyu has no dropout on attention, and none in frozen layers.
for layer in encoder.encoder.layer:
    layer.attention.self.dropout.p = 0
model.train()
for frozen in (encoder.embeddings, encoder.encoder.layer[:-trained]):
    frozen.requires_grad_(False).eval()
encoder.pooler = None
weights = [weight for weight in model.parameters() if weight.requires_grad]
optimizer = torch.optim.AdamW(weights, lr=1e-5, fused=True)


def loss_of(batch):
    states = encoder(batch["sourceIds"], attention_mask=batch["sourceMask"].flatten(1) == 0).last_hidden_state
    if task == "tagger":
        logits = model["tags"](model["tokens"](states).flatten(0, 1)[batch["tokenRows"]])
        return F.cross_entropy(logits, torch.zeros(len(logits), dtype=torch.long))
    decoder = model.decoder.model.decoder
    mask = batch["sourceMask"].flatten(1) == 0
    states = decoder(batch["targetIds"], encoder_hidden_states=states, encoder_attention_mask=mask, use_cache=False)[0]
    logits = F.linear(states.flatten(0, 1), decoder.embed_tokens.weight[batch["candidates"]]) + batch["corrections"]
    losses = F.cross_entropy(logits, batch["labels"].flatten(), reduction="none", label_smoothing=0.1)
    return (losses * batch["labelWeights"].flatten()).sum()


for line in sys.stdin:
    job = json.loads(line)
    if job["bfloat16"] and not torch.ops.mkldnn._is_mkldnn_bf16_supported():
        print(0, flush=True)
        continue
    types = {"float32": torch.float32, "int32": torch.long}
    batches = [
        {name: torch.tensor(feed["data"], dtype=types[feed["type"]]).view(feed["dims"]) for name, feed in batch.items()}
        for batch in job["batches"]
    ]
    began = time.perf_counter()
    for batch in batches:
        with torch.autocast("cpu", torch.bfloat16, enabled=job["bfloat16"]):
            loss = loss_of(batch)
        loss.backward()
    torch.nn.utils.clip_grad_norm_(weights, 1)
    optimizer.step()
    optimizer.zero_grad()
    print(time.perf_counter() - began, flush=True)
