"""Calls a koyu server through DeepL's and LibreTranslate's Python clients, and prints what they got."""

import io
import json
import sys

import deepl
from deepl.api_data import MultilingualGlossaryDictionaryEntries
from libretranslatepy import LibreTranslateAPI

url, key, sentence = sys.argv[1:]
client = deepl.DeepLClient(key, server_url=url)
pair = {"source_lang": "JA", "target_lang": "EN-US"}
got = {}


def error_of(call):
    try:
        call()
    except deepl.DeepLException as error:
        return type(error).__name__


def dictionary(entries):
    return MultilingualGlossaryDictionaryEntries("JA", "EN", entries)


result = client.translate_text(sentence, target_lang="EN-GB", preserve_formatting=True, split_sentences="nonewlines")
got["text"] = [result.text, result.detected_source_lang, result.billed_characters]
got["languages"] = [[each.code for each in side] for side in (client.get_source_languages(), client.get_target_languages())]
got["pairs"] = [[pair.source_lang, pair.target_lang] for pair in client.get_glossary_languages()]
got["limit_reached"] = client.get_usage().any_limit_reached

v2 = client.create_glossary("v2", "JA", "EN", {"犬山市": "Dog Hill"})
got["v2"] = [client.get_glossary_entries(v2), client.translate_text(sentence, glossary=v2, context="観光", **pair).text]
marked = sentence.replace("犬山市", "<b>犬山市</b>")
got["tags"] = client.translate_text(marked, glossary=v2, tag_handling="xml", non_splitting_tags=["b"], **pair).text
output = io.BytesIO()
client.translate_document(f"<p>{sentence}</p>", output, filename="page.html", glossary=v2, **pair)
got["document"] = output.getvalue().decode()
client.delete_glossary(v2)

v3 = client.create_multilingual_glossary("v3", [dictionary({"犬": "dog"})])
client.replace_multilingual_glossary_dictionary(v3, dictionary({"犬山市": "Replaced"}))
client.update_multilingual_glossary_dictionary(v3, dictionary({"猫": "cat"}))
client.update_multilingual_glossary_name(v3, "renamed")
got["v3"] = [
    client.get_multilingual_glossary(v3.glossary_id).name,
    client.get_multilingual_glossary_entries(v3, "JA", "EN").dictionaries[0].entries,
    client.translate_text(sentence, glossary=v3, **pair).text,
]
client.delete_multilingual_glossary(v3)

got["errors"] = [
    error_of(deepl.DeepLClient("wrong", server_url=url).get_usage),
    error_of(lambda: client.get_glossary(v2.glossary_id)),
    error_of(lambda: client.get_multilingual_glossary(v3.glossary_id)),
    error_of(lambda: client.translate_text(sentence, target_lang="DE")),
]

libre = LibreTranslateAPI(url, key)
got["libre"] = [
    libre.translate("あれが一夜城です。", "ja", "en"),
    libre.detect(sentence)[0]["language"],
    [language["code"] for language in libre.languages()],
]

print(json.dumps(got))
