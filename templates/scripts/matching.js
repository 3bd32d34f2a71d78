// Finding names in spite of slips, spacing, accents and the way that a number is written.

const LETTERS = { ø: "o", ł: "l", đ: "d", ð: "d", æ: "ae", œ: "oe", ß: "ss", ı: "i", þ: "th", "&": " and " };
const SMALL_WORDS = new Set("the a an and of part episode vol volume chapter film movie 1".split(" "));
const NUMERALS = new Map(
  ["1 2 3 4 5 6 7 8 9 10 11 12 13", "i ii iii iv v vi vii viii ix x xi xii xiii", "one two three four five six seven eight nine ten eleven twelve thirteen"]
    .flatMap((row) => row.split(" ").map((word, index) => [word, index + 1])),
);
/** What each way of matching costs. The cheapest result comes first. */
const COST = { numeral: 0.3, spacing: 0.4, start: 1, smallWord: 1.5, inside: 2.5, slip: 4, startWithSlip: 6, farSlip: 8 };

/** Words without case, accents or punctuation, so that "amelie" finds "Amélie". */
function fold(text) {
  if (!/[^ -%'-~]/.test(text)) return text.toLowerCase().replaceAll("'", "").replace(/[^a-z0-9]+/g, " ").trim();
  return text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\p{M}'’]/gu, "")
    .replace(/[øłđðæœßıþ&]/g, (letter) => LETTERS[letter])
    .replace(/[^\p{L}\p{N}]+/gu, " ")
    .trim();
}

/** Whether so many letters added, dropped, changed or swapped make `typed` into `word`, or into its start. */
function within(slips, typed, word, start = false, i = 0, j = 0) {
  while (i < typed.length && typed[i] === word[j]) i++, j++;
  if (i === typed.length) return start || word.length - j <= slips;
  if (!slips || typed.length - i > word.length - j + slips) return false;
  const after = (here, there) => within(slips - 1, typed, word, start, i + here, j + there);
  return after(1, 1) || after(1, 0) || after(0, 1) || (typed[i] === word[j + 1] && typed[i + 1] === word[j] && after(2, 2));
}

/** A slip in a word of one or two letters can only be told by the words `beside` it. */
function wordCost(typed, word, beside) {
  if (typed === word) return 0;
  if (NUMERALS.has(typed) && NUMERALS.get(typed) === NUMERALS.get(word)) return COST.numeral;
  // Another number is another film, and no slip.
  if (typed[0] <= "9" && /^\d+$/.test(typed)) return word.startsWith(typed) ? COST.inside : Infinity;
  if (word.startsWith(typed)) return COST.start;
  if (NUMERALS.has(typed) ? typed.length < 3 || NUMERALS.has(word) : typed.length < 3 && !beside) return Infinity;
  if (within(1, typed, word)) return typed.length > 3 ? COST.slip : COST.farSlip;
  if (typed.length > 4 && within(1, typed, word, true)) return COST.startWithSlip;
  return typed.length > 7 && Math.abs(typed.length - word.length) < 3 && within(2, typed, word) ? COST.farSlip : Infinity;
}

/**
 * A function from a query to the entries that match it, the best first. An entry has a `name`, and may
 * have `aliases`, a `year` and a `weight`. Much worse matches only fill the result up to `room`.
 */
function finder(entries) {
  const vocabulary = new Map();
  const numbered = (word) => vocabulary.get(word) ?? vocabulary.set(word, vocabulary.size).size - 1;
  const names = entries.map((entry) => {
    const words = fold(entry.name).split(" ");
    const all = entry.aliases ? [...words, ...fold(entry.aliases).split(" ")] : words;
    const joined = words.join("");
    const bare = words.length > 1 && SMALL_WORDS.has(words[0]) ? joined.slice(words[0].length) : joined;
    return { entry, joined, bare, words: all.map(numbered) };
  });
  const known = [...vocabulary.keys()];

  return (query, room = 0) => {
    const typed = fold(query).split(" ");
    const joined = typed.join("");
    if (!joined) return [];
    const needsAll = typed.every((word) => SMALL_WORDS.has(word));
    const terms = typed.map((word) => ({
      word,
      costs: known.map((each) => wordCost(word, each, typed.length > 2)),
      missing: !needsAll && SMALL_WORDS.has(word) ? COST.smallWord : Infinity,
      // Chinese and Japanese have no spaces to find a word by.
      inside: word.length > 3 || word >= "\u2e80",
    }));
    const mayHaveSlip = joined.length > 5 && !typed.some((word) => NUMERALS.has(word)) && !/\d/.test(joined);

    function costByWords(name) {
      let sum = 0;
      for (const { word, costs, missing, inside } of terms) {
        let least = word === name.entry.year ? 0 : missing;
        for (const number of name.words) if (costs[number] < least) least = costs[number];
        if (least > COST.inside && inside && name.joined.includes(word)) least = COST.inside;
        if ((sum += least) === Infinity) break;
      }
      return sum;
    }

    function costAsOneWord(whole) {
      if (whole.startsWith(joined)) return whole === joined ? COST.spacing : COST.inside;
      return mayHaveSlip && within(1, joined, whole) ? COST.slip : Infinity;
    }

    const found = [];
    let best = Infinity;
    for (const name of names) {
      const cost = Math.min(costByWords(name), costAsOneWord(name.joined), costAsOneWord(name.bare));
      if (cost === Infinity) continue;
      best = Math.min(best, cost);
      // Of equal matches, the name that is most nearly just the query wins, and then the better known.
      const surplus = Math.min(0.8, 0.08 * Math.abs(name.joined.length - joined.length), 0.2 + 0.08 * Math.abs(name.bare.length - joined.length));
      const opens = name.bare.startsWith(typed[0]) || name.joined.startsWith(typed[0]);
      found.push({ entry: name.entry, cost, rank: cost + surplus - 0.2 * opens - 0.5 * (name.joined === joined) - 0.02 * (name.entry.weight ?? 0) });
    }
    return found
      .sort((one, other) => one.rank - other.rank)
      .filter(({ cost }, place) => cost < best + (place < room ? COST.startWithSlip : COST.slip))
      .map(({ entry }) => entry);
  };
}
