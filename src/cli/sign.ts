// koyu sign
import { join } from "node:path";
import { Readable } from "node:stream";
import { KoyuError, UsageError } from "../errors.ts";
import { OUT_OF_VOCABULARY, parseGlosses } from "../io/gloss-notation.ts";
import { readGlossPairs } from "../io/read-gloss-pairs.ts";
import { readAllLines } from "../io/read-lines.ts";
import type { Lexicon } from "../sign/motion/lexicon.ts";
import { motionOf } from "../sign/motion/motion.ts";
import type { SignerOptions, SigningOptions } from "../sign/options.ts";
import type { SignRules } from "../sign/sign-rules.ts";
import type { SignedLine } from "../sign/signed-line.ts";
import { createSigner, type SignDocument } from "../sign/signer.ts";
import { testGlossModel } from "../sign/test-gloss-model.ts";
import { type Input, inputsOf, linesOf, previewInput } from "./input.ts";
import { refuseToOverwrite, writeOutput } from "./output.ts";
import { readSignFiles, type SignFiles } from "./sign-files.ts";
import { motionNotes, scoreLines, withSignWriting } from "./sign-report.ts";

interface SignFlags
  extends SignFiles,
    Pick<SignerOptions, "model" | "method" | "names" | "notation" | "tagger" | "beam" | "threads"> {
  readonly text?: string;
  readonly output?: string;
  readonly format?: Input["format"];
  readonly json?: boolean;
  readonly fromGloss?: boolean;
  readonly test?: string;
}

const note = (message: string): void => console.error(`koyu: ${message}`);

async function readOptions(flags: SignFlags): Promise<SigningOptions> {
  const { model, method, names, notation, tagger, beam, threads } = flags;
  return { model, method, names, notation, tagger, beam, threads, ...(await readSignFiles(flags)) };
}

async function* linesOfAll(inputs: readonly Input[], document: SignDocument): AsyncGenerator<string[]> {
  for (const input of inputs) await previewInput(input, document);
  for (const input of inputs) yield* linesOf(input, document);
}

/** Signs the lines as one document, and says at the end what the result lacks. */
async function* signLines(inputs: readonly Input[], options: SigningOptions): AsyncGenerator<SignedLine[]> {
  const signer = await createSigner(options);
  const lacking = { names: 0, glosses: 0, letters: new Set<string>() };
  try {
    const document = signer.document();
    for await (const texts of linesOfAll(inputs, document)) {
      const lines = await document.sign(texts);
      for (const { names, signs } of lines) {
        lacking.names += names.filter(({ targetSpan }) => !targetSpan).length;
        lacking.glosses += signs.filter(({ gloss }) => options.model && gloss === OUT_OF_VOCABULARY).length;
        for (const { letter, fsw } of signs.flatMap(({ fingerspelling = [] }) => fingerspelling))
          if (options.signWriting && !fsw) lacking.letters.add(letter);
      }
      yield lines;
    }
  } finally {
    await signer.close();
  }
  if (!options.model)
    note(
      "this is Signed Japanese, in Japanese word order, and not Japanese Sign Language (JSL), which needs a --model",
    );
  if (lacking.names > 0) note(`${lacking.names} of the names could not be placed`);
  if (lacking.glosses > 0)
    note(`${lacking.glosses} of the glosses are ${OUT_OF_VOCABULARY}: the model does not know the sign`);
  if (lacking.letters.size > 0) note(`the SignWriting table lacks ${[...lacking.letters].join(" ")}`);
}

async function writeMotion(
  file: string,
  glosses: readonly string[],
  lexicon: Lexicon,
  rules?: SignRules,
): Promise<void> {
  const motion = await motionOf(glosses, lexicon, { rules });
  for (const line of motionNotes(motion.glosses)) note(line);
  if (!motion.pose) throw new KoyuError(`${file}: not written, since there is no sign to show`);
  await writeOutput(file, [motion.pose]);
}

export async function signCommand(files: readonly string[], flags: SignFlags): Promise<void> {
  const { text, output, json, test, fromGloss, lexicon: folders = [] } = flags;
  const poseFile = /\.pose$/i.test(output ?? "") ? output : undefined;
  if (test && files.length > 0) throw new UsageError("give either --test or files, not both");
  if (poseFile && (folders.length === 0 || test))
    throw new UsageError("a .pose file needs a --lexicon of clips, and a text to sign");
  if (fromGloss && !poseFile) throw new UsageError("--from-gloss needs -o with a .pose file");
  const inputs = await inputsOf(files, { text, output, format: flags.format, glossary: flags.glossary });
  refuseToOverwrite(output, [
    flags.signwriting,
    flags.rules,
    test,
    ...folders.map((folder) => join(folder, "index.csv")),
  ]);
  const options = await readOptions(flags);
  if (test) {
    const scores = await testGlossModel(await readGlossPairs(test), options);
    return writeOutput(output, [`${json ? JSON.stringify(scores) : scoreLines(scores).join("\n")}\n`]);
  }

  const glosses: string[][] = [];
  const print = (line: SignedLine): string => {
    if (poseFile) glosses.push(line.signs.map(({ gloss }) => gloss));
    return `${json ? JSON.stringify(line) : options.signWriting ? withSignWriting(line) : line.text}\n`;
  };
  if (fromGloss)
    for (const { path } of inputs)
      for (const line of text?.split("\n") ?? (await readAllLines(path))) glosses.push(parseGlosses(line));
  else
    await writeOutput(
      poseFile ? undefined : output,
      Readable.from(signLines(inputs, options)).map((lines: SignedLine[]) => lines.map(print).join("")),
    );
  if (poseFile && options.lexicon) await writeMotion(poseFile, glosses.flat(), options.lexicon, options.rules);
}
