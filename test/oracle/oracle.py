"""Reference answers from transformers, PyTorch and sacrebleu. Usage: oracle.py TASK, with JSON in and out."""

import json
import sys


def encoder(name, texts):
    from transformers import AutoModel, PreTrainedTokenizerFast
    from transformers.utils import cached_file

    tokenizer = PreTrainedTokenizerFast(tokenizer_file=cached_file(name, "tokenizer.json"))
    model = AutoModel.from_pretrained(name).eval()
    inputs = [tokenizer(text, return_tensors="pt").input_ids for text in texts]
    return [{"ids": ids[0].tolist(), "states": model(ids).last_hidden_state.flatten().tolist()} for ids in inputs]


def translator(folder, text, marks):
    """Greedy output, and the logits along it."""
    import torch
    from transformers import AutoModelForSeq2SeqLM, PreTrainedTokenizerFast

    model, loading = AutoModelForSeq2SeqLM.from_pretrained(folder, output_loading_info=True)
    source = PreTrainedTokenizerFast(tokenizer_file=f"{folder}/tokenizer.json")
    target = PreTrainedTokenizerFast(tokenizer_file=f"{folder}/target-tokenizer.json")
    ids = source(text, return_tensors="pt").input_ids
    with torch.no_grad():
        encoded = model.eval().encoder(ids)
        for mark in marks:
            slot = torch.tensor(target.convert_tokens_to_ids(f"<slot{mark['slot']}>"))
            embedding = model.decoder.get_input_embeddings()(slot) * model.config.decoder.d_model**0.5
            encoded.last_hidden_state[0, mark["start"] : mark["end"]] += embedding
        output = model.generate(encoder_outputs=encoded, max_new_tokens=60, num_beams=1, do_sample=False)
        logits = model(encoder_outputs=encoded, decoder_input_ids=output[:, :-1]).logits
    return {
        "ids": output[0].tolist(),
        "text": target.decode(output[0], skip_special_tokens=True),
        "logits": logits.flatten().tolist(),
        "unexpected": sorted(loading["unexpected_keys"]),
        "missing": sorted(loading["missing_keys"]),
    }


def optimizer(name, values, gradients, rate, weightDecay):
    import torch

    parameter = torch.tensor(values, requires_grad=True)
    adam = {"lr": rate, "betas": (0.9, 0.98), "weight_decay": weightDecay}
    stepper = {
        "adamw": lambda: torch.optim.AdamW([parameter], **adam),
        "radam": lambda: torch.optim.RAdam([parameter], decoupled_weight_decay=True, **adam),
        "sgd": lambda: torch.optim.SGD([parameter], lr=rate, momentum=0.9),
    }[name]()
    for gradient in gradients:
        parameter.grad = torch.tensor(gradient)
        stepper.step()
    return parameter.tolist()


def scores(corpora):
    import sacrebleu

    metrics = (sacrebleu.corpus_bleu, sacrebleu.corpus_chrf)
    sides = [([pair[0] for pair in corpus], [[pair[1] for pair in corpus]]) for corpus in corpora]
    return [[metric(*side).score for metric in metrics] for side in sides]


if __name__ == "__main__":
    results, sys.stdout = sys.stdout, sys.stderr
    json.dump(globals()[sys.argv[1]](**json.load(sys.stdin)), results)
