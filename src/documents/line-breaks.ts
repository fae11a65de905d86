// Whether a sentence goes on after a line break or the end of a subtitle, and how its halves join.
import { plainText } from "../translate/inline/inline.ts";
import { type Content, isKind } from "./passage.ts";

/** A word in hiragana may only seem to end in a particle, so few of them count as nouns. */
const NOUN =
  "(?:[^ぁ-ゖ\\s。！？!?]|[こそあ][れこ]|あなた|わたし|ぼく|きみ|おれ|さん|くん|ちゃん|たち|みんな|こと|とき|ため)";
const PARTICLE = "(?:[はにのとへもやで]|から|まで|より|[にでと][はも])";
/** A comma, a particle or a form that leads to more. Subtitles also mark it with an arrow or a dash. */
const UNFINISHED = new RegExp(
  `(?:[、，,→➡―—がを]|${NOUN}${PARTICLE}|ので|けれ?ど|ながら|たら|[けれえせ]ば|[るたい]のは)$`,
);
const SET_PHRASE = /(?:今晩は|最も|さすが|ったら)$/;
/** No sentence begins with these. */
const CARRIES_ON =
  /^(?:を|[がはにのでと][^ぁ-ゖー〜…。！？!?]|と(?:[い言思聞]|は)|って[い言]|です|でした|ます|ました|[、。」』）])/;

export function runsOn(before: string, after: string): boolean {
  const [end, start] = [before.slice(-20).trimEnd(), after.slice(0, 20).trimStart()];
  if (!end || !start || /^[-‐－・●■「（(]/.test(start)) return false;
  return (UNFINISHED.test(end) && !SET_PHRASE.test(end)) || CARRIES_ON.test(start);
}

const WIDE = /[\u3000-\u30ff\u3400-\u9fff\ud840-\ud8bf\udc00-\udfff\uf900-\ufaff\uff00-\uffef]/;

/** What a line end in the source stands for: nothing next to Japanese, and a space between other words. */
export const jointOf = (before: string, after: string): string =>
  WIDE.test(before.slice(-1) + after.slice(0, 1)) ? "" : " ";

/** How many items on each side of a tag are looked at. */
const CONTEXT = 12;

function upToBreak(side: Content): Content {
  const next = side.findIndex((item) => isKind(item, "break"));
  return next < 0 ? side : side.slice(0, next);
}

/** Two things become points: a line break inside a sentence, and a picture that no particle makes a word of. */
export function softenTags(content: Content): Content {
  return content.map((item, index) => {
    if (isKind(item, "object") && item.isPicture) {
      const isWord = /^\s*(?:[をがはにのでともやへ]|から|ボタン|アイコン|マーク)/.test(
        plainText(content.slice(index + 1, index + CONTEXT)),
      );
      return isWord ? item : { ...item, kind: "point" };
    }
    if (!isKind(item, "break") || !item.isLineBreak) return item;
    const before = upToBreak(content.slice(Math.max(0, index - CONTEXT), index).reverse()).toReversed();
    const after = upToBreak(content.slice(index + 1, index + CONTEXT));
    return runsOn(plainText(before), plainText(after)) ? { ...item, kind: "point" } : item;
  });
}
