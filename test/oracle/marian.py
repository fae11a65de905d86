"""Saves small trained Marian models in many layouts, with what transformers makes of each.

Usage: marian.py FOLDER, with a JSON list of texts to tokenise on standard input. Each layout gets FOLDER/NAME and FOLDER/NAME.json.
"""

import json
import shutil
import sys
from pathlib import Path

import torch
from marian_models import new_model, own_pairs, save_tokenizer, train_pieces
from transformers import MarianMTModel, MarianTokenizer

root, texts = Path(sys.argv[1]), json.load(sys.stdin)
corpus = own_pairs("dialogue.tsv")[:400]
short = [pair for pair in corpus if len(pair[0]) < 20]
learnt = [*short[:10], ["大阪に行きます。", "I am going to Osaka."]]
sources = [ja for ja, _ in learnt + short[10:14]]
torch.manual_seed(1)
torch.set_num_threads(1)


def build(name, vocabulary, **options):
    folder = root / name
    folder.mkdir()
    japanese, english = ([pair[side] for pair in corpus + learnt] for side in (0, 1))
    if vocabulary == "one model":
        source = target = train_pieces(folder / "source.spm", japanese + english, 2000, byte_fallback=True)
        shutil.copy(folder / "source.spm", folder / "target.spm")
    else:
        source = train_pieces(folder / "source.spm", japanese, 1500)
        target = train_pieces(folder / "target.spm", english, 500, character_coverage=1.0)
    # A vocabulary may lack a piece of its SentencePiece model, and hold a character that the model lacks.
    source = [*source[:-5], "鰯"]
    tokenizer = save_tokenizer(folder, *([source, target] if vocabulary == "separate" else [source + target]))
    model = new_model(tokenizer, 32, 2, 4, **options)
    model.final_logits_bias.normal_(std=0.3)
    batch = tokenizer([ja for ja, _ in learnt], text_target=[en for _, en in learnt], padding=True, return_tensors="pt")
    batch.labels[batch.labels == tokenizer.pad_token_id] = -100
    optimizer = torch.optim.Adam(model.parameters(), 5e-3)
    for _ in range(150):
        optimizer.zero_grad()
        model(**batch).loss.backward()
        optimizer.step()
    model.save_pretrained(folder)
    return folder


def copy(original, name, dtype=torch.float32, zipped=None, **generation):
    """With `zipped`, the weights go to pytorch_model.bin, tied ones and positions included."""
    folder = shutil.copytree(original, root / name)
    model = MarianMTModel.from_pretrained(original).to(dtype)
    model.generation_config.update(**generation)
    model.save_pretrained(folder)
    if zipped is not None:
        (folder / "model.safetensors").unlink()
        state = model.state_dict()
        # Models that were converted from Marian's own files hold transposed views.
        for key in [key for key in state if "fc" in key and key.endswith("weight")]:
            state[key] = torch.cat([state[key].T, state[key].T])[state[key].shape[1] :].T
        torch.save(state, folder / "pytorch_model.bin", _use_new_zipfile_serialization=zipped)
    return folder


def describe(folder):
    tokenizer = MarianTokenizer.from_pretrained(folder)
    model = MarianMTModel.from_pretrained(folder, dtype=torch.float32).eval()
    cases = []
    for text in sources:
        ids = tokenizer(text, return_tensors="pt").input_ids
        limit = min(3 * ids.shape[1] + 10, model.generation_config.max_length)
        output = model.generate(ids, num_beams=1, do_sample=False, max_length=limit)
        logits = model(ids, decoder_input_ids=output[:, :-1]).logits if len(cases) % 5 == 0 else torch.empty(0)
        # MarianTokenizer takes the special ids of both sides from the source's vocabulary.
        english = tokenizer.convert_tokens_to_string(tokenizer.convert_ids_to_tokens(output[0, 1:-1]))
        english = " ".join(english.replace("<unk> ", "").split())
        cases.append({"text": text, "ids": output[0].tolist(), "english": english, "logits": logits.flatten().tolist()})
    tokens = {"source": tokenizer(texts).input_ids, "target": tokenizer(text_target=texts).input_ids}
    answers = {"cases": cases, "tokens": tokens, "learnt": learnt}
    (root / f"{folder.name}.json").write_text(json.dumps(answers))


opus = build("opus", "shared")
untied = build("untied", "one model", activation_function="relu")
build("separate", "separate", activation_function="gelu", scale_embedding=False)
copy(opus, "float16", torch.float16)
copy(opus, "bfloat16", torch.bfloat16)
copy(opus, "zip", zipped=True)
copy(opus, "zip-float16", torch.float16, zipped=True)
copy(opus, "zip-bfloat16", torch.bfloat16, zipped=True)

first, second = MarianTokenizer.from_pretrained(opus)(text_target=[en for _, en in learnt[:2]]).input_ids
copy(opus, "rules", bad_words_ids=[first[1:2], second[1:3]], max_length=8)

head = MarianMTModel.from_pretrained(untied)
head.config.tie_word_embeddings = False
for layer in (head.lm_head, head.model.encoder.embed_tokens, head.model.decoder.embed_tokens):
    layer.weight = torch.nn.Parameter(layer.weight + 0.02 * torch.randn_like(layer.weight))
head.save_pretrained(untied)

with torch.no_grad():
    for folder in [path for path in root.iterdir() if (path / "source.spm").exists()]:
        describe(folder)

# transformers no longer loads PyTorch's older layout, so its answers are those for the same weights in the newer one.
for name, twin, dtype in ("pickles", "zip", torch.float32), ("pickles-float16", "zip-float16", torch.float16):
    copy(opus, name, dtype, zipped=False)
    shutil.copy(root / f"{twin}.json", root / f"{name}.json")
