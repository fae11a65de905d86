"""Writes a tiny checkpoint in the layout of rinna/japanese-roberta-base, and runs it as that model's card says.
Usage: sign_oracle.py, with a folder, a corpus and texts as JSON in, and each text's ids and states as JSON out."""

import json
import sys

import sentencepiece
import torch
from transformers import RobertaConfig, RobertaForMaskedLM


def main(folder, corpus, texts):
    torch.manual_seed(0)
    shape = {"hidden_size": 16, "num_hidden_layers": 2, "num_attention_heads": 2, "intermediate_size": 24}
    model = RobertaForMaskedLM(RobertaConfig(vocab_size=2500, pad_token_id=3, initializer_range=0.2, **shape)).eval()
    model.save_pretrained(folder)
    sentencepiece.SentencePieceTrainer.train(
        sentence_iterator=(line.lower() for line in corpus),
        model_prefix=f"{folder}/spiece",
        vocab_size=2500,
        pad_id=3,
        minloglevel=2,
        pad_piece="[PAD]",
        control_symbols=["[CLS]", "[SEP]", "[MASK]"],
    )
    pieces = sentencepiece.SentencePieceProcessor(model_file=f"{folder}/spiece.model")
    for text in texts:
        ids = [pieces.piece_to_id("[CLS]"), *pieces.encode(text.lower())]
        states = model.roberta(torch.tensor([ids]), position_ids=torch.arange(len(ids))[None]).last_hidden_state
        yield {"ids": ids, "states": states.flatten().tolist()}


results, sys.stdout = sys.stdout, sys.stderr
json.dump(list(main(**json.load(sys.stdin))), results)
