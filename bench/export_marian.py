"""Saves a Marian model as transformers.js reads it, in float32 and int8. Usage: export_marian.py MODEL FOLDER.

It needs optimum-onnx[onnxruntime], which wants an older transformers than requirements.txt has.
"""

import json
import shutil
import sys
import tempfile
from pathlib import Path

from onnxruntime.quantization import quantize_dynamic
from optimum.exporters.onnx import main_export
from sentencepiece import SentencePieceProcessor
from tokenizers import Tokenizer, decoders, models, normalizers, pre_tokenizers, processors

model, folder = map(Path, sys.argv[1:3])
(folder / "onnx").mkdir(parents=True)
with tempfile.TemporaryDirectory() as scratch:
    main_export(str(model), scratch, task="text2text-generation-with-past")
    for name in ("config", "generation_config", "tokenizer_config"):
        shutil.move(f"{scratch}/{name}.json", folder)
    for name in ("encoder_model", "decoder_model_merged"):
        graph = shutil.move(f"{scratch}/{name}.onnx", folder / "onnx")
        quantize_dynamic(graph, folder / f"onnx/{name}_quantized.onnx", extra_options={"EnableSubgraph": True})

source = SentencePieceProcessor(model_file=str(model / "source.spm"))
scores = {source.id_to_piece(index): source.get_score(index) for index in range(len(source))}
ids = json.loads((model / "vocab.json").read_text())
# A piece that only the target has must never win a cut of the source.
tokenizer = Tokenizer(models.Unigram([(piece, scores.get(piece, -100)) for piece in sorted(ids, key=ids.get)], ids["<unk>"]))
tokenizer.add_special_tokens(["</s>", "<unk>", "<pad>"])
tokenizer.normalizer = normalizers.NFKC()
tokenizer.pre_tokenizer, tokenizer.decoder = pre_tokenizers.Metaspace(), decoders.Metaspace()
tokenizer.post_processor = processors.TemplateProcessing(single="$A </s>", special_tokens=[("</s>", ids["</s>"])])
tokenizer.save(str(folder / "tokenizer.json"))
