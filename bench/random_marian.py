"""Saves a model of Helsinki-NLP/opus-mt-ja-en's shape with random weights, for timing. Usage: random_marian.py FOLDER.

Its words are noise, but it stops after about as many pieces as a translation would have.
"""

import sys
from pathlib import Path

import torch

sys.path.append(str(Path(__file__).parents[1] / "test/oracle"))
from marian_models import new_model, own_pairs, save_tokenizer, train_pieces

VOCABULARY, SIDE = 60716, 32000
# In nats for each piece: how fast the end gains on the likeliest word.
END_SLOPE = 3

folder = Path(sys.argv[1])
folder.mkdir(parents=True)
torch.manual_seed(1)
torch.set_grad_enabled(False)
pairs = own_pairs()
source = train_pieces(folder / "source.spm", [ja for ja, _ in pairs], SIDE)
target = train_pieces(folder / "target.spm", [en for _, en in pairs], SIDE)
# The sentences yield too few pieces, so made-up ones fill each language's share.
english = target + [f"▁word{index}" for index in range(SIDE - len(target))]
pieces = [*dict.fromkeys(english + source), *(f"語{index}" for index in range(VOCABULARY))][: VOCABULARY - 3]
tokenizer = save_tokenizer(folder, pieces)

model = new_model(tokenizer, 512, 6, 8).eval()
# Only English is written. Random signs keep tied embeddings from echoing the last piece, and the gain sharpens the choice.
model.final_logits_bias[0, 1] = model.final_logits_bias[0, 2 + SIDE :] = -100
model.model.decoder.layers[-1].final_layer_norm.weight.copy_(8 * torch.randn(512).sign())

sample = pairs[:: len(pairs) // 120]
batch = tokenizer([ja for ja, _ in sample], padding=True, return_tensors="pt")
lengths = torch.tensor([len(ids) - 1 for ids in tokenizer(text_target=[en for _, en in sample]).input_ids])
written = torch.randint(2, SIDE, (len(sample), 32))
written[:, 0] = tokenizer.pad_token_id
overrun = torch.arange(32) - lengths[:, None]
# The end's embedding is fitted to the decoder's states. The encoder reads it too, so the fit is repeated.
for _ in range(2):
    states = model.model(**batch, decoder_input_ids=written).last_hidden_state.flatten(0, 1)
    likeliest = model.lm_head(states[:200])[:, 2:SIDE].amax(1).mean()
    wanted, mean = likeliest + END_SLOPE * overrun.flatten(), states.mean(0)
    centred = states - mean
    end = torch.linalg.solve(centred.T @ centred + len(states) * torch.eye(512), centred.T @ wanted)
    model.lm_head.weight[0], model.final_logits_bias[0, 0] = end, wanted.mean() - mean @ end
model.save_pretrained(folder)
