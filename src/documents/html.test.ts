import Encoding from "encoding-japanese";
import { expect, it } from "vitest";
import { epub, partOf } from "../../test/support/archives.ts";
import { literal, reversing, translatorOn } from "../../test/support/word-engines.ts";
import { InputError } from "../errors.ts";
import { translateFragments } from "./translate-document.ts";

const { translator, text, file } = await translatorOn(reversing, { ドル屋: "A&B <x>", 松本城: "Matsumoto Castle" });
const automatic = await translatorOn(literal, {}, "auto");

it.each([
  ["layout", "<p>\n  ねこと\n  いぬ。\n</p>", "<p>\n  dog cat.\n</p>"],
  ["attributes", "<A title=ねこ href='?a&amp;b'>ねこ</A >といぬ", "dog <A title=ねこ href='?a&amp;b'>cat</A >"],
  ["a name that a tag cuts", "<b>松本</b>城のねこ", "cat <b>Matsumoto Castle</b>"],
  ["a target that needs escapes", "ドル屋のねこ", "cat A&amp;B &lt;x&gt;"],
  ["entities", "&#x306D;&#12371;&amp;いぬ", "dog &amp; cat"],
  ["code and images", "<code>ねこ</code>と<img alt=いぬ>のとり", "bird <img alt=いぬ> <code>ねこ</code>"],
  ["translate=no", '<i translate="no">ねこ</i>といぬ', 'dog <i translate="no">ねこ</i>'],
  [
    "translate=yes inside it",
    "<div translate=NO>ねこ<p translate=yes>いぬ</div>",
    "<div translate=NO>ねこ<p translate=yes>dog</div>",
  ],
  ["a power", "25<sup>2</sup>のねこ", "cat <sup>2</sup> 25"],
  ["a line break in a sentence", "ねこを<br>いぬ。", "dog<br> cat."],
  ["a line break between sentences", "ねこ<br>A &nbsp; B<br>いぬ", "cat<br>A &nbsp; B<br>dog"],
  ["a tag over two lines", "<b>ねこ<br>いぬ</b>", "<b>cat<br>dog</b>"],
  ["a menu", "<a>ねこ</a> | <a>いぬ</a>", "<a>cat</a> | <a>dog</a>"],
  ["a link around blocks", "<a><h1>ねこ</h1>いぬ</a>", "<a><h1>cat</h1>dog</a>"],
  ["missing and stray end tags", "<ul><li>ねこ</i><li><b>いぬ</ul>", "<ul><li>cat</i><li><b>dog</ul>"],
  ["a tag on punctuation", "ねこ<b>、</b>といぬ<i>。</i>", "dog<b></b> cat<i>.</i>"],
  ["a tag on a sign", "ねこ<b>★</b>といぬ", "dog <b>★</b> cat"],
  ["an icon", "<img>ねこといぬ<input>", "<img>dog cat<input>"],
  ["labels in a row", "<p><span>ねこ</span> <span>いぬ</span>", "<p><span>cat</span> <span>dog</span>"],
  ["a sentence in spans", "<p><span>ねこを</span>\n<span>いぬ</span>", "<p><span>dog</span> <span>cat</span>"],
  ["a comment", "ねこ。<!-- いぬ -->とり。", "cat.<!-- いぬ --> bird."],
  [
    "a title and a list box",
    "<title>ねこ</title><select><option>いぬ<option>とり",
    "<title>cat</title><select><option>dog<option>bird",
  ],
  ["ruby", "<ruby>松本城<rp>(</rp><rt>ねこ</rt><rp>)</rp></ruby>のいぬ", "dog Matsumoto Castle"],
  ["a tag cut short", "<p>ねこ<a href='x", "<p>cat<a href='x"],
])("HTML: %s", async (_, source, expected) => expect(await text(source, "html")).toBe(expected));

it.each(["<pre>ねこ</pre>", "<style>/* ねこ */</style>", "<textarea>ねこ</textarea>", '<p class="a notranslate">ねこ'])(
  "leaves %s alone",
  async (source) => expect(await text(source, "html")).toBe(source),
);

it("writes a Shift_JIS page as UTF-8, and says so", async () => {
  const page = '<meta http-equiv="Content-Type" content="text/html; charset=Shift_JIS">\r\n<p title="髙い">ねこといぬ';
  const bytes = Encoding.convert(Encoding.stringToCode(page), { to: "SJIS", from: "UNICODE" });
  expect(await text(bytes, "html")).toBe(page.replace("Shift_JIS", "UTF-8").replace("ねこといぬ", "dog cat"));
});

it.each([
  ["html", "<p>東雲さんのねこ。<p><ruby>東雲<rt>トウウン</rt></ruby>さん"],
  ["html", "<p>東雲さんのねこ。<p><ruby>東<rt>とう</rt></ruby><ruby>雲<rt>うん</rt></ruby>さん"],
  ["md", "東雲さんのねこ。\n\n<b></b><ruby>東雲<rt>とううん</rt></ruby>さん"],
  [
    "vtt",
    "WEBVTT\n\n00:01.000 --> 00:02.000\n東雲さんのねこ。\n\n00:05.000 --> 00:06.000\n<ruby>東雲<rt>とううん</rt></ruby>さん",
  ],
])("reads a name by its ruby in %s, also before it", async (format, source) => {
  const translated = await automatic.text(source, format);
  expect(translated.match(/Toun/g)).toHaveLength(2);
  expect(translated).not.toMatch(/ruby|rt>|[ぁ-ヺ]/);
});

it.each([
  ["<a><t>ねこ</t><t>いぬと<k>とり</k></t></a>", {}, "<a><t>cat</t><t><k>bird</k> dog</t></a>"],
  ["<x>ねこ</x>といぬ", { ignoreTags: ["x"] }, "dog <x>ねこ</x>"],
  ["<t>ねこ</t><t>いぬ</t>", { nonSplittingTags: ["t"] }, "<t>dog</t> <t>cat</t>"],
  ["<t>ねこ</t><u>いぬ</u>", { outlineDetection: false }, "<u>dog</u> <t>cat</t>"],
  ["ねこ<s>いぬ</s>", { splittingTags: ["s"] }, "cat<s>dog</s>"],
  ["ねこと<x id='1'/>のいぬ\r\n<![CDATA[とり&うま]]>", {}, "dog <x id='1'/> cat\r\nhorse &amp; bird"],
])("translates the XML %j with %j", async (source, rules, expected) => {
  expect(await translateFragments([source, "<a/>"], "xml", translator.document(), rules)).toEqual([expected, "<a/>"]);
});

it.each([
  ["<a>\n<b>ねこ</a>", "text 1:2: not well-formed XML: <b> is never closed"],
  ["ねこ\n</b>", "text 1:2: not well-formed XML: unexpected </b>"],
  ["<a>ねこ</a><b c='", "text 1:1: not well-formed XML: unexpected <b c='"],
])("refuses the XML %j", async (source, message) => {
  await expect(translateFragments([source], "xml", translator.document())).rejects.toEqual(new InputError(message));
});

it("translates a book's chapters, title and contents, and keeps it an EPUB", async () => {
  const book = await file(await epub("<p>&nbsp;ねこを<br/>いぬ。</p>", "とり"), "epub");
  expect(book.toString("latin1", 30, 58)).toBe("mimetypeapplication/epub+zip");
  expect(await partOf(book, "book/text/one a.xhtml")).toMatch(/<script src="a.js"\/>.*<p> dog<br\/> cat\.<\/p>/);
  expect(await partOf(book, "book/book.opf")).toContain("<dc:title>bird</dc:title><dc:identifier>ねこ<");
  expect(await partOf(book, "book/toc.ncx")).toContain("<text>bird</text>");
});

it("refuses a book with DRM", async () => {
  const locked = { "META-INF/encryption.xml": '<e><CipherReference URI="book/text/one%20a.xhtml"/></e>' };
  await expect(file(await epub("", "", locked), "epub")).rejects.toThrow("protected by DRM");
});
