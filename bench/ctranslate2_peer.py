"""CTranslate2 on a float32 koyu folder or a Marian one. Usage: ctranslate2_peer.py FOLDER CONVERTED [convert].

Without `convert`, each line of standard input is a JSON job, and is answered by a line of JSON.
"""

import json
import resource
import sys
import time

import ctranslate2
from sentencepiece import SentencePieceProcessor
from tokenizers import Tokenizer

folder, converted = sys.argv[1:3]
with open(f"{folder}/config.json") as file:
    config = json.load(file)
is_marian = config["model_type"] == "marian"

if is_marian:
    source, target = (SentencePieceProcessor(model_file=f"{folder}/{side}.spm") for side in ("source", "target"))
else:
    source, target = (Tokenizer.from_file(f"{folder}/{name}.json") for name in ("tokenizer", "target-tokenizer"))


def encode(texts):
    if is_marian:
        return [[*pieces, "</s>"] for pieces in source.encode(texts, out_type=str)]
    return [encoding.tokens for encoding in source.encode_batch(texts)]


def decode(pieces):
    if is_marian:
        return "".join(pieces).replace("▁", " ").strip()
    return target.decode([target.token_to_id(piece) for piece in pieces])


def convert():
    if is_marian:
        ctranslate2.converters.TransformersConverter(folder).convert(converted, quantization="int8", force=True)
        return

    import numpy
    from ctranslate2 import specs
    from safetensors.numpy import load_file

    weights = load_file(f"{folder}/model.safetensors")

    def dense(spec, *names):
        spec.weight = numpy.concatenate([weights[f"{name}.weight"] for name in names])
        spec.bias = numpy.concatenate([weights[f"{name}.bias"] for name in names])

    def norm(spec, name):
        spec.gamma, spec.beta = weights[f"{name}.weight"], weights[f"{name}.bias"]

    shape = config["encoder"]
    encoder = specs.TransformerEncoderSpec(
        shape["num_hidden_layers"],
        shape["num_attention_heads"],
        pre_norm=False,
        activation=specs.Activation.GELU,
        layernorm_embedding=True,
    )
    encoder.scale_embeddings = False
    encoder.embeddings[0].weight = weights["encoder.embeddings.word_embeddings.weight"]
    first_segment = weights["encoder.embeddings.token_type_embeddings.weight"][0]
    encoder.position_encodings.encodings = weights["encoder.embeddings.position_embeddings.weight"] + first_segment
    norm(encoder.layernorm_embedding, "encoder.embeddings.LayerNorm")
    for index, layer in enumerate(encoder.layer):
        at = f"encoder.encoder.layer.{index}"
        dense(layer.self_attention.linear[0], *(f"{at}.attention.self.{role}" for role in ("query", "key", "value")))
        dense(layer.self_attention.linear[1], f"{at}.attention.output.dense")
        norm(layer.self_attention.layer_norm, f"{at}.attention.output.LayerNorm")
        dense(layer.ffn.linear_0, f"{at}.intermediate.dense")
        dense(layer.ffn.linear_1, f"{at}.output.dense")
        norm(layer.ffn.layer_norm, f"{at}.output.LayerNorm")

    shape = config["decoder"]
    decoder = specs.TransformerDecoderSpec(shape["decoder_layers"], shape["decoder_attention_heads"])
    decoder.embeddings.weight = decoder.projection.weight = weights["decoder.model.decoder.embed_tokens.weight"]
    decoder.position_encodings.encodings = weights["decoder.model.decoder.embed_positions.weight"]
    norm(decoder.layer_norm, "decoder.model.decoder.layer_norm")
    for index, layer in enumerate(decoder.layer):
        at = f"decoder.model.decoder.layers.{index}"
        dense(layer.self_attention.linear[0], *(f"{at}.self_attn.{role}_proj" for role in "qkv"))
        dense(layer.self_attention.linear[1], f"{at}.self_attn.out_proj")
        norm(layer.self_attention.layer_norm, f"{at}.self_attn_layer_norm")
        dense(layer.attention.linear[0], f"{at}.encoder_attn.q_proj")
        dense(layer.attention.linear[1], f"{at}.encoder_attn.k_proj", f"{at}.encoder_attn.v_proj")
        dense(layer.attention.linear[2], f"{at}.encoder_attn.out_proj")
        norm(layer.attention.layer_norm, f"{at}.encoder_attn_layer_norm")
        dense(layer.ffn.linear_0, f"{at}.fc1")
        dense(layer.ffn.linear_1, f"{at}.fc2")
        norm(layer.ffn.layer_norm, f"{at}.final_layer_norm")

    spec = specs.TransformerSpec(encoder, decoder)
    spec.register_source_vocabulary([source.id_to_token(i) for i in range(source.get_vocab_size())])
    spec.register_target_vocabulary([target.id_to_token(i) for i in range(target.get_vocab_size())])
    spec.validate()
    spec.optimize(quantization="int8")
    spec.save(converted)

    shortlist = load_file(f"{folder}/shortlist.safetensors")
    pieces = lambda ids: " ".join(target.id_to_token(piece) for piece in ids if piece)
    with open(f"{converted}/vmap.txt", "w", encoding="utf8") as file:
        print("", pieces(shortlist["common"][:256]), sep="\t", file=file)
        for piece, related in enumerate(shortlist["related"]):
            print(source.id_to_token(piece), pieces(related[:32]), sep="\t", file=file)


def serve():
    for line in sys.stdin:
        job = json.loads(line)
        translator = ctranslate2.Translator(
            converted, compute_type="int8", inter_threads=job["replicas"], intra_threads=job["threads"]
        )

        def translate(texts):
            tokens = encode(texts)
            order = sorted(range(len(tokens)), key=lambda index: -len(tokens[index]))
            results = {}
            for start in range(0, len(order), job["batch"]):
                indices = order[start : start + job["batch"]]
                batch = [tokens[index] for index in indices]
                longest = min(255, job["perSourceToken"] * len(batch[0]) + job["extra"])
                limits = {"beam_size": job["beam"], "max_decoding_length": longest, "use_vmap": job["shortlist"]}
                results.update(zip(indices, translator.translate_batch(batch, asynchronous=True, **limits)))
            best = (results[index].result().hypotheses[0] for index in range(len(tokens)))
            return [decode(pieces) for pieces in best]

        translate(job["calls"][0][:64])
        began = time.perf_counter()
        outputs = [output for texts in job["calls"] for output in translate(texts)]
        seconds = time.perf_counter() - began
        megabytes = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
        print(json.dumps({"outputs": outputs, "seconds": seconds, "megabytes": megabytes}), flush=True)


if __name__ == "__main__":
    convert() if sys.argv[3:] == ["convert"] else serve()
