// The table of generic endings, by class. generic-endings.ts explains its flags.

/** A row is: ending | pattern, and after a / that for a foreign stem | readings | flags. */
export const ENDING_ROWS: Readonly<Record<string, string>> = {
  place: `県|* Prefecture|けん; 市|* City|し|!=; 区|* Ward/* District|く|!1; 町|* Town|ちょう まち|=; 村|* Village|むら そん|=;
    郡|* District/* County|ぐん; 島|* Island|じま しま とう|=; 諸島|* Islands|しょとう|^; 列島|* Islands|れっとう|^; 群島|* Islands|ぐんとう|^;
    半島|* Peninsula|はんとう|^; 藩|* Domain|はん; 湾|* Bay|わん; 海峡|* Strait/Strait of *|かいきょう|^; 平野|* Plain|へいや; 盆地|* Basin|ぼんち;
    山脈|* Mountains|さんみゃく; 山地|* Mountains|さんち; 街道|* Kaido|かいどう; 通り|*-~ Street/* Street|どおり; 通|*-~ Street|どおり|=;
    宿|*-~|じゅく しゅく|=; 海|* Sea|かい|f; 砂漠|* Desert|さばく|f; 運河|* Canal|うんが; 氷河|* Glacier|ひょうが|f; 帝国|* Empire|ていこく|f`,
  station: "駅|* Station|えき|!1; 線|* Line|せん; 本線|* Main Line|ほんせん|^; 新幹線|* Shinkansen|しんかんせん|^",
  landmark: `城|* Castle|じょう|!s; 城跡|* Castle Ruins|じょうせき じょうあと|!; 寺|*-~ Temple/* Temple|じ でら|!=1os; 院|*-~|いん|o;
    神社|* Shrine|じんじゃ|!s; 神宮|* Jingu Shrine|じんぐう|!; 大神宮|* Daijingu Shrine|だいじんぐう|!^;
    大社|* Taisha Shrine|たいしゃ|!; 天満宮|* Tenmangu Shrine|てんまんぐう;
    八幡宮|* Hachimangu Shrine|はちまんぐう; 東照宮|* Toshogu Shrine|とうしょうぐう; 橋|* Bridge|ばし はし きょう|=n; 大橋|* Bridge|おおはし|^;
    山|Mount *|さん やま ざん|=n; 火山|* Volcano|かざん|f^; 岳|Mount *|だけ たけ; 川|* River|がわ かわ|=n; 湖|Lake *|こ; ノ湖|Lake *|のこ|^; 池|* Pond|いけ|=n;
    岬|Cape *|みさき; 峠|* Pass|とうげ|!1; ダム|* Dam|だむ; タワー|* Tower|たわー; 古墳|* Kofun|こふん; 遺跡|* Ruins|いせき; 灯台|* Lighthouse|とうだい;
    宮殿|* Palace|きゅうでん|f; 大聖堂|* Cathedral|だいせいどう|^; 教会|* Church|きょうかい; 寺院|* Temple|じいん|f^; 修道院|* Abbey|しゅうどういん|f^;
    広場|* Square|ひろば|f`,
  attraction: `温泉|* Onsen|おんせん|!; 温泉郷|* Onsenkyo|おんせんきょう|!; 公園|* Park|こうえん|^; 国立公園|* National Park|こくりつこうえん|^;
    海浜公園|* Seaside Park|かいひんこうえん|^; 高原|* Highlands/* Plateau|こうげん; 渓谷|* Gorge/* Valley|けいこく; 峡谷|* Gorge|きょうこく;
    峡|* Gorge|きょう; 滝|* Falls|のたき たき だき; の滝|* Falls|のたき|^; 洞|*~ Cave|どう; 鍾乳洞|* Cave|しょうにゅうどう|^;
    海岸|* Coast|かいがん; 砂丘|* Sand Dunes|さきゅう; 湿原|* Marsh|しつげん; 庭園|* Garden|ていえん|^; 園|*~|えん|!o; 苑|*~|えん|!o;
    動物園|* Zoo|どうぶつえん|^; 植物園|* Botanical Garden|しょくぶつえん|^; 水族館|* Aquarium|すいぞくかん|^; 牧場|* Farm|ぼくじょう;
    の湯|* no Yu|のゆ|!; の里|* no Sato|のさと`,
  facility: `空港|* Airport|くうこう|^; 国際空港|* International Airport|こくさいくうこう|^; 港|* Port|こう; 病院|* Hospital|びょういん|^;
    総合病院|* General Hospital|そうごうびょういん|^;
    美術館|* Art Museum/* Museum|びじゅつかん|^; 博物館|* Museum|はくぶつかん|^; 記念館|* Memorial Museum|きねんかん|^; 資料館|* Museum|しりょうかん|^;
    図書館|* Library|としょかん|^; 会館|* Hall|かいかん|^; 劇場|* Theater|げきじょう; 座|*~|ざ|=; 高校|* High School|こうこう; 高|* High School|こう|=;
    高等学校|* High School|こうとうがっこう|^; 中学校|* Junior High School|ちゅうがっこう|^; 小学校|* Elementary School|しょうがっこう|^;
    学校|* School|がっこう; 幼稚園|* Kindergarten|ようちえん|^; 保育園|* Nursery School|ほいくえん|^; 市場|* Market|いちば しじょう;
    競馬場|* Racecourse|けいばじょう; 体育館|* Gymnasium|たいいくかん|^; 郵便局|* Post Office|ゆうびんきょく;
    球場|* Stadium|きゅうじょう; 署|* Police Station|しょ; 警察署|* Police Station|けいさつしょ|^; 消防署|* Fire Station|しょうぼうしょ|^;
    税務署|* Tax Office|ぜいむしょ|^; 刑務所|* Prison|けいむしょ; 空軍基地|* Air Force Base|くうぐんきち|f`,
  lodging:
    "旅館|* Ryokan|りょかん|!^; ホテル|* Hotel|ほてる; 荘|*~|そう|!o; 山荘|* Sanso|さんそう|!^; 館|*~|かん|o; 閣|*~|かく|!o; 楼|*~|ろう|!o",
  shop: `屋|*~|や|=; 亭|*~|てい|!o; 堂|*~|どう|=o; 庵|*~|あん|!o; 軒|*~|けん|o; 商店|* Shoten|しょうてん; 食堂|* Shokudo|しょくどう|^;
    酒造|* Shuzo|しゅぞう; 本舗|* Honpo|ほんぽ; 商店街|* Shopping Street|しょうてんがい`,
  organization: `大学|* University/University of *|だいがく|p; 州立大学|* State University|しゅうりつだいがく|f^; 工科大学|* Institute of Technology|こうかだいがく|^;
    短期大学|* Junior College|たんきだいがく|^; 女子大学|* Women's University|じょしだいがく|^;
    大|* University|だい|=; 社|*~/*|しゃ|=o; 研究所|* Institute|けんきゅうじょ|f; 財団|* Foundation|ざいだん; 航空|* Airlines|こうくう|f; 銀行|* Bank|ぎんこう;
    新聞|* Shimbun|しんぶん|!; 新聞社|* Shimbun|しんぶんしゃ|!^; 日報|* Nippo|にっぽう|!; 新報|* Shimpo|しんぽう|!;
    放送|* Broadcasting|ほうそう|t; 興産|* Kosan|こうさん; 興業|* Kogyo|こうぎょう; 鉄道|* Railway|てつどう; 電鉄|* Electric Railway|でんてつ|!; バス|* Bus|ばす;
    タクシー|* Taxi|たくしー; 交通|* Kotsu|こうつう|t; 製菓|* Seika|せいか; 高原鉄道|* Kogen Railway|こうげんてつどう|^; 電力|* Electric Power|でんりょく;
    県警|* Prefectural Police|けんけい; 府警|* Prefectural Police|ふけい; 地裁|* District Court|ちさい; 高裁|* High Court|こうさい;
    地検|* District Public Prosecutors Office|ちけん; 学園|* Gakuen|がくえん|!^; 学院|* Gakuin|がくいん|^; 義塾|* Gijuku|ぎじゅく|!;
    製紙|* Paper|せいし|!; 製薬|* Pharmaceutical|せいやく|!; 工業|* Industries|こうぎょう|t; 重工|* Heavy Industries|じゅうこう; 重工業|* Heavy Industries|じゅうこうぎょう|^;
    電機|* Electric|でんき|t; 建設|* Construction|けんせつ|t; 化学|* Chemical|かがく|t; 不動産|* Real Estate|ふどうさん|t; 証券|* Securities|しょうけん|t;
    印刷|* Printing|いんさつ|t; 食品|* Foods|しょくひん|t; 商事|* Shoji|しょうじ|!; 物産|* Bussan|ぶっさん|t; 商会|* Shokai|しょうかい|!; 製作所|* Seisakusho|せいさくしょ|!;
    書店|* Shoten|しょてん; 書房|* Shobo|しょぼう|!; 出版|* Publishing|しゅっぱん|t`,
  person: `天皇|Emperor *|てんのう|!o; 上皇|Retired Emperor *|じょうこう; 法皇|Cloistered Emperor *|ほうおう; 親王|Prince *|しんのう;
    内親王|Princess *|ないしんのう|^`,
  event:
    "祭|* Festival|まつり さい; 祭り|* Festival|まつり; まつり|* Festival|まつり; 盆踊り|* Bon Odori|ぼんおどり; おどり|* Odori|おどり",
  food: `味噌|* miso|みそ; そば|* soba|そば; うどん|* udon|うどん; ラーメン|* ramen|らーめん; 鍋|* nabe|なべ; 汁|*-~|じる; 丼|*-~|どん; 煮|*-~|に; 飯|*-~|めし;
    漬|*-~|づけ; 漬け|*-~|づけ; 焼|*-~|やき; 焼き|*-~|やき; 餅|* mochi|もち; 団子|* dango|だんご; 饅頭|* manju|まんじゅう; まんじゅう|* manju|まんじゅう;
    羊羹|* yokan|ようかん; ようかん|* yokan|ようかん; せんべい|* senbei|せんべい; 寿司|* sushi|ずし すし; ずし|*-~|ずし; 牛|* beef|ぎゅう`,
  souvenir: "和紙|* washi|わし; 塗|*-~|ぬり; 織|*-~|おり|=; 紬|* tsumugi|つむぎ; こけし|* kokeshi|こけし",
};
