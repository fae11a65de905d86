import { expect, it } from "vitest";
import { docx, partOf, run, xlsx, zip } from "../../../test/support/archives.ts";
import { literal, reversing, translatorOn } from "../../../test/support/word-engines.ts";

const { file } = await translatorOn(reversing, { ドル屋: "=A&B <x>", 松本城: "Matsumoto Castle" });
const automatic = await translatorOn(literal, {}, "auto");

const inRun = (inside) => `<w:r>${inside}</w:r>`;
const mark = (type) => inRun(`<w:fldChar w:fldCharType="${type}"/>`);
const field = (result) =>
  mark("begin") + inRun("<w:instrText>REF ねこ</w:instrText>") + mark("separate") + result + mark("end");
const link = (inside) => `<w:hyperlink w:anchor="ねこ">${inside}</w:hyperlink>`;
const control = (inside) => `<w:sdt><w:sdtPr/><w:sdtContent>${inside}</w:sdtContent></w:sdt>`;
const box = (inside) => inRun(`<w:pict><w:txbxContent><w:p>${inside}</w:p></w:txbxContent></w:pict>`);
const [TAB, NOTE, SIZE] = [inRun("<w:tab/>"), inRun('<w:footnoteReference w:id="1"/>'), '<w:sz w:val="20"/>'];
const DELETED = "<w:del><w:r><w:delText>とり</w:delText></w:r></w:del>";

it.each([
  [
    "runs that look alike",
    [
      run("ね", SIZE),
      "<w:proofErr/>",
      run("こといぬ", `<w:rFonts w:hint="eastAsia"/>${SIZE}<w:lang w:eastAsia="ja-JP"/>`),
    ],
    [run("dog cat", SIZE)],
  ],
  [
    "a name that a run cuts",
    [run("松本", "<w:b/>"), run("城のねこ")],
    [run("cat "), run("Matsumoto Castle", "<w:b/>")],
  ],
  ["a target that needs escapes", [run("ドル屋")], [run("=A&amp;B &lt;x&gt;")]],
  ["a link", [link(run("ねこ", "<w:u/>")), run("といぬ")], [run("dog "), link(run("cat", "<w:u/>"))]],
  ["a content control", [control(run("ねこ")), run("といぬ")], [run("dog "), control(run("cat"))]],
  ["a field with words", [field(run("ねこ")), run("といぬ")], [run("dog "), field(run("cat"))]],
  ["a page number", [field(run("3")), run("のいぬ")], [run("dog "), field(run("3"))]],
  ["a tab", [run("ねこを"), TAB, run("いぬ")], [run("cat"), TAB, run("dog")]],
  ["a footnote", [run("ねこ。"), NOTE, run("いぬ。")], [run("cat."), NOTE, run(" dog.")]],
  ["a tracked deletion", [DELETED, run("ねこ")], [DELETED, run("cat")]],
  ["a text box", [box(run("ねこ")), run("いぬ")], [box(run("cat")), run("dog")]],
])("Word: %s", async (_, source, expected) => {
  const of = (runs) => docx(`<w:p><w:pPr><w:jc w:val="center"/></w:pPr>${runs.join("")}</w:p>`);
  const body = (bytes) => partOf(bytes, "word/document.xml");
  expect(await body(await file(await of(source), "docx"))).toBe(await body(await of(expected)));
});

it("translates Word's headers and notes, and copies the other parts", async () => {
  const parts = ["header1", "footnotes", "comments", "styles"].map((name) => `word/${name}.xml`);
  const source = await docx(
    "",
    Object.fromEntries(parts.map((path) => [path, `<w:x><w:p>${run("ねこ")}</w:p></w:x>`])),
  );
  const translated = await file(source, "docx");
  const words = await Promise.all(parts.map(async (path) => /cat|ねこ/.exec(await partOf(translated, path))[0]));
  expect(words).toEqual(["cat", "cat", "cat", "ねこ"]);
});

it.each([
  [
    "docx",
    "word/document.xml",
    () =>
      docx(
        `<w:p>${inRun(`<w:ruby><w:rt>${run("とううん")}</w:rt><w:rubyBase>${run("東雲")}</w:rubyBase></w:ruby>`)}${run("さんのねこ")}</w:p>`,
      ),
  ],
  ["xlsx", "xl/sharedStrings.xml", () => xlsx(['<t>東雲さんのねこ</t><rPh sb="0" eb="2"><t>トウウン</t></rPh>'])],
])("reads a name by its ruby in %s", async (format, part, make) => {
  expect((await partOf(await automatic.file(await make(), format), part)).replace(/<[^>]*>/g, "")).toBe("Toun cat");
});

it("translates Excel's cells as text, and leaves formulas", async () => {
  const rows = (inline) =>
    `<row><c t="inlineStr"><is><t xml:space="preserve">${inline}</t></is></c><c t="str"><f>IF(A1="ねこ",1,2)</f><v>ねこ</v></c></row>`;
  const book = await file(await xlsx(["<t>ねこ_x000D_\nいぬ</t>"], rows("ドル屋")), "xlsx");
  expect(await partOf(book, "xl/worksheets/sheet1.xml")).toContain(rows("=A&amp;B &lt;x&gt;"));
  expect(await partOf(book, "xl/sharedStrings.xml")).toContain(">cat\ndog<");
});

it("keeps a table's headers in step with its definition, distinct, and as its formulas name them", async () => {
  const headers = ["ねこ", "ねこだ", "いぬ", "とり", "Bird"];
  const table = (names) => `<table>${names.map((name) => `<tableColumn id="1" name="${name}"/>`).join("")}</table>`;
  const source = await xlsx(
    headers.map((name) => `<t>${name}</t>`),
    "<row><c><f>SUM(T[いぬ])</f></c></row>",
    { "xl/tables/table1.xml": table(headers) },
  );
  const book = await file(source, "xlsx");
  expect(await partOf(book, "xl/tables/table1.xml")).toBe(table(["cat", "cat 2", "いぬ", "bird 2", "Bird"]));
  expect(await partOf(book, "xl/sharedStrings.xml")).toMatch(/>cat<.*>cat 2<.*>いぬ</);
});

it.each([
  ["docx", async () => "ねこ", "document: not a sound zip archive"],
  ["docx", async () => (await docx("")).subarray(0, 300), "document: not a sound zip archive"],
  ["docx", async () => Buffer.from("d0cf11e0a1b11ae1", "hex"), "document: protected by a password, or in an older"],
  ["docx", () => xlsx([]), "document: not a Word document"],
  ["docx", () => docx("\n<w:p>"), "document/word/document.xml:2: not well-formed XML"],
  ["xlsx", () => docx(""), "document: not an Excel workbook"],
  ["epub", () => zip({ a: "" }), "document: META-INF/container.xml is missing"],
])("refuses a bad %s, case %#", async (format, make, message) => {
  await expect(file(await make(), format)).rejects.toThrow(message);
});
