// Reads numerals in kanji, in digits or in both (三十二万四千, 1億2000万, 1.5万), and writes them as English does.

const KANJI_DIGITS = "〇一二三四五六七八九";
const SMALL_UNITS: Readonly<Record<string, bigint>> = { 十: 10n, 百: 100n, 千: 1000n };
const LARGE_UNITS: Readonly<Record<string, bigint>> = { 万: 10n ** 4n, 億: 10n ** 8n, 兆: 10n ** 12n };

/** Amounts are counted in millionths, which keeps 1.1億 and 9999兆9999億9999万9999 exact. */
const DECIMALS = 6;
export const ONE = 10n ** BigInt(DECIMALS);
const LONGEST = 40;

function readDigits(digits: string): bigint | undefined {
  const [whole, fraction = ""] = digits.replaceAll(",", "").split(".");
  return fraction.length > DECIMALS ? undefined : BigInt(whole + fraction.padEnd(DECIMALS, "0"));
}

/** The amount in millionths, or undefined if the units are out of order, as in 万万 or 十百. */
export function readNumeral(numeral: string): bigint | undefined {
  if (numeral.length > LONGEST) return undefined;
  const western = numeral.replace(/[〇一二三四五六七八九]/g, (digit) => String(KANJI_DIGITS.indexOf(digit)));
  let total = 0n;
  let group = 0n;
  let smallLimit = 10n ** 4n;
  let largeLimit = 10n ** 16n;
  for (const [, digits, unit] of western.matchAll(/(?=.)(\d+(?:,\d{3})*(?:\.\d+)?)?(.?)/g)) {
    const amount = digits === undefined ? (unit in SMALL_UNITS ? ONE : 0n) : readDigits(digits);
    if (amount === undefined) return undefined;
    const small = SMALL_UNITS[unit] ?? 1n;
    if (small >= smallLimit || (smallLimit < 10n ** 4n && amount * small >= smallLimit * ONE)) return undefined;
    group += amount * small;
    smallLimit = small;
    if (unit in SMALL_UNITS || unit === "") continue;
    const large = LARGE_UNITS[unit];
    if (!large || group === 0n || large >= largeLimit || (total > 0n && group * large >= largeLimit * ONE))
      return undefined;
    total += group * large;
    [group, smallLimit, largeLimit] = [0n, 10n ** 4n, large];
  }
  return total > 0n && group >= largeLimit * ONE ? undefined : total + group;
}

const NAMED_POWERS = [
  [10n ** 12n, "trillion"],
  [10n ** 9n, "billion"],
  [10n ** 6n, "million"],
] as const;

/** 324,000 and 1.25 million, but 1,234,567: a named power is used only where it loses nothing. */
export function writeAmount(millionths: bigint): string {
  const named = NAMED_POWERS.find(([power]) => millionths >= power * ONE);
  if (named && millionths % ((named[0] * ONE) / 100n) === 0n)
    return `${writeAmount(millionths / named[0])} ${named[1]}`;
  const fraction = String(millionths % ONE).padStart(DECIMALS, "0");
  const whole = String(millionths / ONE).replace(/\B(?=(?:\d{3})+$)/g, ",");
  return `${whole}.${fraction}`.replace(/\.?0*$/, "");
}
