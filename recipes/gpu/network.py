"""A koyu model folder and its tagger as one module, on the layers of `transformers`, for packed rows."""

import shutil

import torch
from safetensors.torch import load_file, save_file
from torch import nn
from torch.nn import functional as F
from transformers import AutoConfig, EncoderDecoderModel

FIRST_SLOT, SLOTS = 4, 12
DILATIONS = 1, 2, 4, 1
HIDDEN = -1e4
WEIGHTS = "model.safetensors"


class Tagger(nn.Module):
    """The convolutional tagger of src/models/tagger."""

    def __init__(self, tensors, dropout):
        super().__init__()
        self.features = nn.Embedding(*tensors["features.weight"].shape)
        linear = lambda name: nn.Linear(*reversed(tensors[f"{name}.weight"].shape))
        self.tokens, self.tags = linear("tokens"), linear("tags")
        self.convolution = nn.ModuleList(linear(f"convolution.{index}") for index in range(len(DILATIONS)))
        for layer in self.convolution:
            layer.norm = nn.LayerNorm(layer.out_features)
        self.register_buffer("transitions", tensors["transitions"])
        self.dropout = nn.Dropout(dropout)
        self.load_state_dict(tensors)

    def forward(self, states, features, token_rows, sentence):
        tokens = self.tokens(self.dropout(states)).flatten(0, 1)[token_rows]
        x = self.dropout(self.features(features).sum(1) + tokens * (sentence > 0)[:, None])
        for layer, step in zip(self.convolution, DILATIONS):
            normed = layer.norm(x)
            # Past a sentence's edge, the neighbour is the padding character.
            near = [torch.where((sentence.roll(by) == sentence)[:, None], normed.roll(by, 0), normed[0]) for by in (step, 0, -step)]
            x = x + self.dropout(F.relu(layer(torch.cat(near, 1))))
        return self.tags(self.dropout(x))


def mask_of(visible):
    """[rows, 1, queries, keys]"""
    return torch.where(visible[:, None], 0, HIDDEN).bfloat16()


def same(queries, keys):
    return queries[:, :, None] == keys[:, None, :]


def decoder_masks(source, target, points):
    """A token sees its own sentence: all of it when pointing, else only what came before."""
    earlier = torch.ones(target.shape[1], target.shape[1], dtype=torch.bool, device=target.device).tril()
    return mask_of(same(target, target) & (earlier | points[:, :, None].bool())), mask_of(same(target, source))


class Network(nn.Module):
    def __init__(self, folder, dropout):
        super().__init__()
        config = AutoConfig.from_pretrained(folder)
        config.encoder.hidden_dropout_prob = config.decoder.dropout = dropout
        config.encoder.attention_probs_dropout_prob = 0
        self.folder = folder
        self.translator = EncoderDecoderModel.from_pretrained(folder, config=config)
        self.tagger = Tagger(load_file(folder / "tagger" / WEIGHTS), dropout)
        self.dropout = nn.Dropout(dropout)
        self.first_position = 0 if config.encoder.model_type == "bert" else config.encoder.pad_token_id + 1

    def compile_layers(self):
        """Layers of one kind share their compiled code, which is far quicker to build than the whole model's."""
        for layer in [*self.translator.encoder.encoder.layer, *self.translator.decoder.model.decoder.layers, self.tagger]:
            layer.compile(dynamic=False)
        return self

    def encode(self, batch, first_row=0):
        encoder = self.translator.encoder
        ids, positions, sentence = (batch[f"source{name}"][first_row:] for name in ("Ids", "Positions", "Sentence"))
        states = encoder.embeddings(ids, token_type_ids=torch.zeros_like(ids), position_ids=positions + self.first_position)
        mask = mask_of(same(sentence, sentence))
        for layer in encoder.encoder.layer:
            states = layer(states, mask)
        return states

    def tag(self, batch, states=None):
        """Logits of tags, [characters, tags]. Without `states`, it encodes the rows for tagging alone."""
        states = self.encode(batch, len(batch["targetIds"])) if states is None else states
        return self.tagger(states, batch["features"], batch["tokenRows"], batch["textSentence"])

    def forward(self, batch):
        """Logits of target pieces, [rows, length, pieces], and of tags."""
        decoder, rows = self.translator.decoder.model.decoder, len(batch["targetIds"])
        target_mask, cross_mask = decoder_masks(batch["sourceSentence"][:rows], batch["targetSentence"], batch["points"])
        source, tagged = self.encode(batch).tensor_split([rows])

        pieces = decoder.embed_tokens.weight
        scale = pieces.shape[1] ** 0.5
        marks = batch["slotBits"][:rows, :, None] >> torch.arange(SLOTS, device=source.device) & 1
        source = source + marks.to(source.dtype) @ (pieces[FIRST_SLOT : FIRST_SLOT + SLOTS] * scale)
        target = F.embedding(batch["targetIds"], pieces) * scale + F.embedding(batch["targetPositions"], decoder.embed_positions.weight)
        target = self.dropout(target)
        for layer in decoder.layers:
            target = layer(target, target_mask, source, cross_mask)
        return F.linear(decoder.layer_norm(target), pieces), self.tag(batch, tagged)

    def save(self, folder):
        shutil.copytree(self.folder, folder, dirs_exist_ok=True)
        for module, path in ((self.translator, folder / WEIGHTS), (self.tagger, folder / "tagger" / WEIGHTS)):
            tensors = module.state_dict()
            save_file({name: tensors[name].cpu().contiguous() for name in load_file(path)}, path, {"format": "pt"})
