"""Builds Marian models with transformers and sentencepiece, from the project's own sentences."""

import json
from pathlib import Path

import sentencepiece
from transformers import MarianConfig, MarianMTModel, MarianTokenizer

SENTENCES = Path(__file__).parents[2] / "recipes/data/slots"


def own_pairs(files="*.tsv"):
    lines = [line for file in sorted(SENTENCES.glob(files)) for line in file.read_text("utf8").splitlines()[1:]]
    return [line.split("\t")[:2] for line in lines if "{" not in line]


def train_pieces(path, texts, size, **options):
    """The pieces of a new SentencePiece model, without the control pieces."""
    with open(path, "wb") as file:
        limits = {"vocab_size": size, "hard_vocab_limit": False, "num_threads": 1, "minloglevel": 2}
        sentencepiece.SentencePieceTrainer.train(sentence_iterator=iter(texts), model_writer=file, **limits, **options)
    model = sentencepiece.SentencePieceProcessor(model_file=str(path))
    return [model.id_to_piece(index) for index in range(3, len(model))]


def save_tokenizer(folder, pieces, target_pieces=None):
    """As in Opus-MT, the end comes first and padding last."""

    def write(name, own):
        ordered = dict.fromkeys(["</s>", "<unk>", *own, "<pad>"])
        (folder / name).write_text(json.dumps({piece: index for index, piece in enumerate(ordered)}))
        return str(folder / name)

    separate = target_pieces and {"separate_vocabs": True, "target_vocab_file": write("target_vocab.json", target_pieces)}
    models = [str(folder / f"{side}.spm") for side in ("source", "target")]
    tokenizer = MarianTokenizer(*models, write("vocab.json", pieces), **(separate or {}))
    tokenizer.save_pretrained(folder)
    return tokenizer


def new_model(tokenizer, width, layers, heads, **options):
    """By default it has the settings of Helsinki-NLP/opus-mt-ja-en."""
    target = tokenizer.target_encoder if tokenizer.separate_vocabs else tokenizer.encoder
    shape = {"layers": layers, "attention_heads": heads, "ffn_dim": 4 * width}
    config = MarianConfig(
        **{f"{side}_{name}": value for side in ("encoder", "decoder") for name, value in shape.items()},
        **{"activation_function": "swish", "scale_embedding": True, **options},
        d_model=width,
        vocab_size=len(tokenizer.encoder),
        decoder_vocab_size=len(target),
        share_encoder_decoder_embeddings=not tokenizer.separate_vocabs,
        pad_token_id=target["<pad>"],
        decoder_start_token_id=target["<pad>"],
        max_position_embeddings=512,
        dropout=0.0,
    )
    model = MarianMTModel(config)
    model.generation_config.update(bad_words_ids=[[target["<pad>"]]], max_length=512)
    return model
