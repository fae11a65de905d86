// Endings that say what kind of thing a name names, and how English writes them.

export interface GenericEnding {
  readonly ja: string;
  /** The stem goes where the * is. */
  readonly pattern: string;
  readonly class: string;
  /** How the ending is read inside a listed name. For a pattern with a ~, the first is the default. */
  readonly readings: readonly string[];
  /** Whether the stem is a name even if it is an ordinary word too: 一夜城 is Ichiya Castle, but 市民病院 is a city hospital. */
  readonly namesAnyStem: boolean;
  /** Whether it is often just part of a place's name, as in 神奈川 and 有楽町. A listed place then stays whole. */
  readonly fuses: boolean;
}

// Ending, pattern (~ is the ending's own reading), readings, and flags: ! names any stem, = fuses.
const BY_CLASS: Readonly<Record<string, string>> = {
  place: `県|* Prefecture|けん; 市|* City|し|!=; 区|* Ward|く|!; 町|* Town|ちょう まち|=; 村|* Village|むら そん|=; 郡|* District|ぐん;
    島|* Island|じま しま とう|=; 諸島|* Islands|しょとう; 半島|* Peninsula|はんとう; 藩|* Domain|はん; 湾|* Bay|わん; 海峡|* Strait|かいきょう;
    平野|* Plain|へいや; 盆地|* Basin|ぼんち; 山脈|* Mountains|さんみゃく; 街道|* Kaido|かいどう; 通り|*-dori Street|どおり`,
  station: "駅|* Station|えき|!; 線|* Line|せん; 新幹線|* Shinkansen|しんかんせん",
  landmark: `城|* Castle|じょう|!; 寺|*-~ Temple|じ でら|!=; 院|*-~|いん; 神社|* Shrine|じんじゃ|!; 神宮|* Jingu Shrine|じんぐう|!;
    大社|* Taisha Shrine|たいしゃ|!; 天満宮|* Tenmangu Shrine|てんまんぐう; 八幡宮|* Hachimangu Shrine|はちまんぐう; 橋|* Bridge|ばし はし きょう|=;
    大橋|* Bridge|おおはし; 山|Mount *|さん やま ざん|=; 岳|Mount *|だけ たけ; 川|* River|がわ かわ|=; 湖|Lake *|こ; 岬|Cape *|みさき;
    峠|* Pass|とうげ|!; ダム|* Dam|だむ; タワー|* Tower|たわー; 古墳|* Kofun|こふん; 灯台|* Lighthouse|とうだい`,
  attraction: `温泉|* Onsen|おんせん|!; 公園|* Park|こうえん; 高原|* Highlands|こうげん; 渓谷|* Gorge|けいこく; 峡|* Gorge|きょう; 滝|* Falls|たき だき;
    の滝|* Falls|のたき; 洞|* Cave|どう; 海岸|* Coast|かいがん; 砂丘|* Sand Dunes|さきゅう; 湿原|* Marsh|しつげん; 庭園|* Garden|ていえん;
    動物園|* Zoo|どうぶつえん; 水族館|* Aquarium|すいぞくかん; 牧場|* Farm|ぼくじょう`,
  facility: `空港|* Airport|くうこう; 国際空港|* International Airport|こくさいくうこう; 港|* Port|こう; 病院|* Hospital|びょういん;
    美術館|* Art Museum|びじゅつかん; 博物館|* Museum|はくぶつかん; 記念館|* Memorial Museum|きねんかん; 図書館|* Library|としょかん;
    高校|* High School|こうこう; 高等学校|* High School|こうとうがっこう; 中学校|* Junior High School|ちゅうがっこう;
    小学校|* Elementary School|しょうがっこう; 市場|* Market|いちば しじょう; 球場|* Stadium|きゅうじょう; 署|* Police Station|しょ`,
  lodging: "旅館|* Ryokan|りょかん|!; ホテル|* Hotel|ほてる; 荘|*~|そう|!; 館|*~|かん",
  shop: "屋|*~|や|=; 亭|*~|てい|!; 堂|*~|どう|=; 庵|*~|あん|!; 商店|* Shoten|しょうてん; 食堂|* Shokudo|しょくどう; 酒造|* Shuzo|しゅぞう",
  organization: `大学|* University|だいがく; 大|* University|だい|=; 銀行|* Bank|ぎんこう; 新聞|* Shimbun|しんぶん|!; 鉄道|* Railway|てつどう;
    電鉄|* Electric Railway|でんてつ; 電力|* Electric Power|でんりょく; 県警|* Prefectural Police|けんけい; 府警|* Prefectural Police|ふけい;
    地裁|* District Court|ちさい; 高裁|* High Court|こうさい; 地検|* District Public Prosecutors Office|ちけん; 学園|* Gakuen|がくえん|!; 学院|* Gakuin|がくいん`,
  person:
    "天皇|Emperor *|てんのう|!; 上皇|Retired Emperor *|じょうこう; 親王|Prince *|しんのう; 内親王|Princess *|ないしんのう",
  event: "祭|* Festival|まつり さい; 祭り|* Festival|まつり; まつり|* Festival|まつり",
  food: `味噌|* miso|みそ; そば|* soba|そば; うどん|* udon|うどん; ラーメン|* ramen|らーめん; 鍋|* nabe|なべ; 汁|*-jiru|じる; 丼|*-don|どん;
    漬|*-zuke|づけ; 漬け|*-zuke|づけ; 焼|*-yaki|やき; 焼き|*-yaki|やき; 餅|* mochi|もち; 饅頭|* manju|まんじゅう; 寿司|* sushi|ずし すし; 牛|* beef|ぎゅう`,
};

const ENDINGS = new Map(
  Object.entries(BY_CLASS).flatMap(([nameClass, list]) =>
    list.split(/;\s*/).map((row): [string, GenericEnding] => {
      const [ja, pattern, readings, flags = ""] = row.split("|");
      return [
        ja,
        {
          ja,
          pattern,
          class: nameClass,
          readings: readings.split(" "),
          namesAnyStem: flags.includes("!"),
          fuses: flags.includes("="),
        },
      ];
    }),
  ),
);

const LONGEST_ENDING = 4;

/** The endings of `name` that leave a stem, the longest first. */
export function endingsOf(name: string): GenericEnding[] {
  const lengths = Array.from({ length: Math.min(LONGEST_ENDING, name.length - 1) }, (_, index) => index + 1).reverse();
  return lengths.flatMap((length) => ENDINGS.get(name.slice(-length)) ?? []);
}
