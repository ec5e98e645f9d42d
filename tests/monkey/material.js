// Where the monkey starts from, and what it types.
import { readFileSync } from "node:fs";
import { CLASS, replayOf } from "../support/work.js";

const activity = (...rounds) => rounds.map((round) => `round=${encodeURIComponent(round)}`).join("&");
const CHALLENGES =
  "first-steps ones-and-twos 1 2 3 blue-wins red-wins got-it nim-7 twenty-one thirty-seven twenty-two thirty-one";
const EVERY_GAME = activity("race?target=8", "guess?level=0", "numbers?junior=20", "letters?vowels=4", "conundrum");

/** Each tour opens one link from every row, and spends about that many actions there. */
export const STARTS = [
  [25, ""],
  [8, "about"],
  [8, "countdown"],
  [70, "race", "race?first=red", "race?total=hide&red=easy", "race?clock=5&red=perfect", "race?hints=off"],
  [70, ...CHALLENGES.split(" ").map((id) => `race?challenge=${id}`)],
  [70, "race?red=human", "race?red=human&copies=2&target=17", "race?red=human&repeat=no&clock=5"],
  [50, "race?target=100&cards=1-13", "race?start=21&target=0&direction=down&last=loses", "race?target=1&cards=1"],
  [
    50,
    "race?ask=total&target=9",
    "race?ask=left&red=human&facing=on&challenge=nim-7",
    "race?ask=total&total=hide&text=large&speak=on",
  ],
  [
    60,
    "race?look=young&target=10",
    "race?look=young&ask=total&red=human&target=45&cards=1-13",
    "race?look=young&ask=left&challenge=twenty-one",
  ],
  [
    40,
    "guess?look=young",
    "guess?look=young&from=0&to=20&range=hide",
    "numbers?look=young",
    "numbers?look=young&junior=100&clock=5",
  ],
  [60, "race?task=first", "race?task=prove&challenge=no-two", "race?task=rule&last=loses"],
  [12, "challenges"],
  [
    20,
    `activity?marks=stars&${activity("race?look=young&ask=total&target=4", "race?task=rule", "race?task=prove&target=7", "race?task=first")}`,
  ],
  [30, "race?blue=easy&red=human", "race?blue=easy&red=perfect", "race?blue-cards=odd&red-cards=even&cards=1-9"],
  [50, "guess", "guess?level=0", "guess?level=1&clock=5", "guess?from=1&to=100&host=devious"],
  [50, "guess?level=3", "guess?from=-1000000&to=1000000000", "guess?from=-9&to=9", "guess?from=7&to=7"],
  [30, "guess?range=hide", "guess?range=hide&level=0&host=devious"],
  [
    35,
    "guess?guesser=computer",
    "guess?guesser=computer&from=-5&to=1000000000",
    "guess?guesser=computer&trace=on&to=31",
  ],
  [60, "numbers", "numbers?large=4", "numbers?needs=6&clock=5", "numbers?deal=show"],
  [50, "numbers?junior=20", "numbers?junior=100&operations=add-subtract", "numbers?tiles=1,1&target=9999"],
  [40, "numbers?opponent=human", "numbers?opponent=hard&clock=5", "numbers?tiles=999,999,999,998,997,2&target=1"],
  [
    50,
    "numbers?technique=split",
    "numbers?answer=expression&large=1",
    "numbers?answer=expression&opponent=human&clock=5&technique=small",
  ],
  [
    40,
    "numbers?answer=brackets",
    "numbers?answer=brackets&needs=6&opponent=hard&clock=5",
    "numbers?answer=brackets&junior=20&opponent=human",
  ],
  [90, "coach", "coach?technique=junior", "coach?technique=factors&show=example"],
  [50, "letters", "letters?vowels=5&clock=5", "letters?letters=zzz", "letters?letters=gyhdnoeur"],
  [40, "letters?opponent=human", "letters?opponent=medium"],
  [35, "conundrum", "conundrum?opponent=human", "conundrum?opponent=hard&clock=30", "conundrum?letters=zzzzzzzzz"],
  [90, "match", "match?clock=off"],
  [130, "match?opponent=human", "match?opponent=human&clock=off"],
  [110, "match?opponent=easy", "match?opponent=hard", "match?opponent=medium&clock=off"],
  [
    250,
    "match?format=9&opponent=medium",
    "match?format=australia&opponent=human",
    "match?format=15",
    "match?format=numbers&opponent=easy",
  ],
  [30, "solver", "solver?tiles=25,50,75,100,3,6&target=952", "solver?letters=education"],
  [
    120,
    "board",
    "board?teams=Oak,Ash,Elm&rounds=2&clock=5",
    "board?teams=8&vowels=4&scoring=all",
    "board?teams=0&junior=20",
    "board?kind=conundrum&letters=zzzzzzzzz",
  ],
  [20, "lesson", "lesson?id=number-bonds", "lesson?id=brackets", "lesson?id=binary-search"],
  [
    110,
    `activity?title=Mixed&${EVERY_GAME}`,
    `activity?${activity("guess?guesser=computer", "race?total=hide&clock=5")}`,
  ],
  [50, `activity?title=%3Cb%3E%26&${activity("numbers?large=1&clock=5", "letters")}`, `activity?${activity("race")}`],
  [
    12,
    `activity?${activity("conundrum?letters=zzzzzzzzz", "race?target=1")}`,
    `activity?${activity("letters?letters=zzz")}`,
  ],
  [50, "teach", "teach?lesson=none", `preview?draft=a&${EVERY_GAME}`, "activity?packed=1ABC"],
  [70, `teach?title=Mixed&${EVERY_GAME}`, `teach?${activity(...Array(30).fill("guess"))}`],
  [40, ...CLASS.slice(0, 4).map((work) => `replay?work=${work}`)],
  [
    30,
    replayOf("race?challenge=1&seed=a", "_T1_2_8,_2,_H"),
    replayOf("match?opponent=human&seed=a", "_V4,_p,_p,__,_L2"),
    replayOf("guess?level=1&seed=a", "_50,_R0"),
  ],
  [90, "results"],
  [
    15,
    ...["numbers", "junior", "letters", "conundrums", "race", "brackets"].map((sheet) => `worksheet?sheet=${sheet}`),
    "worksheet?technique=small",
  ],
  [
    70,
    "race?lang=ta&speak=on",
    "numbers?lang=zh",
    "guess?level=3&lang=es",
    `activity?lang=fr&${EVERY_GAME}`,
    "teach?lang=ms",
  ],
  [
    8,
    "nowhere",
    "race?target=500",
    "numbers?large=0&needs=2",
    "activity?round=nope&round=race",
    `race?seed=${"x".repeat(9000)}`,
  ],
];

/** Settings that are added to a link to bend it. */
export const SETTINGS = (
  "challenge start target cards blue-cards red-cards first blue red total last repeat copies direction level from to " +
  "range host guesser large needs junior operations tiles letters vowels format opponent title round seed hints clock " +
  "ask task look speak text facing creature marks technique answer teams rounds kind scoring lesson packed lang"
).split(" ");

export const PLAUSIBLE = [
  ...[
    "0",
    "1",
    "2",
    "3",
    "4",
    "5",
    "9",
    "13",
    "20",
    "31",
    "50",
    "100",
    "101",
    "952",
    "9999",
    "-7",
    "1,000",
    "1000000000",
  ],
  ...[
    "1-5",
    "1,3,4",
    "2-13",
    "odd",
    "25 50 75 100 3 6",
    "1 1",
    "education",
    "cat",
    "qqqqqqqqq",
    "Sam",
    "fr",
    "ta",
    "1.000",
    "3 加 4",
    "n más uno",
    "human",
    "off",
  ],
  CLASS.slice(0, 3).join(" "),
];

export const JUNK = [
  ...[
    "",
    " ",
    "\n",
    "-",
    "−",
    "--5",
    "1.5",
    "1e9",
    "0x10",
    "٣",
    "５",
    "²",
    "NaN",
    "4294967296",
    "-9223372036854775808",
  ],
  ...["1/0", "3-3", "(((", ")(", "1++2", "2**3", "5=", "=5", "1+2=4\n4×", "7 x 3 ÷", "5-1", "1-", ",,,"],
  ...["é", "İß", "e\u0301", "👩‍👩‍👧", "\ud83d", "\u202eabc", "\u0000", "\t7\u00a0", "a&b=c#d?e", "%", "%ff", "~|\\;"],
  ...["<img src=x onerror=console.error(1)>", "</script>", "\"'", "]]>"],
  ...["9".repeat(400), "a".repeat(101), "é".repeat(299), `${"(".repeat(200)}1${")".repeat(200)}`, "1+".repeat(20_000)],
];

export const SIZES = [
  [320, 480],
  [375, 667],
  [667, 375],
  [768, 1024],
  [960, 450],
  [1024, 768],
  [1920, 1080],
  [200, 150],
];

const WORDS = readWords();

/** Listed words that these letters make, longest first. */
export function wordsFrom(letters) {
  const fits = (word) => {
    let left = letters.toLowerCase();
    return [...word].every((letter) => left.includes(letter) && ((left = left.replace(letter, ".")), true));
  };
  const usesOnly = new RegExp(`^[${letters.replace(/[^a-z]/gi, "")}]+$`, "i");
  return WORDS.filter((word) => usesOnly.test(word) && fits(word)).sort((a, b) => b.length - a.length);
}

/** docs/words.md describes the file. */
function readWords() {
  const text = readFileSync(new URL("../../public/words/words.txt", import.meta.url), "utf8");
  let word = "";
  return [...text.slice(text.indexOf("\n")).matchAll(/(\d)([a-z]+)/g)].map(
    ([, dropped, added]) => (word = word.slice(0, word.length - dropped) + added),
  );
}
