// From places on a page to values.
//
// A part is {box, first, last}: a run of one box's tokens. A selection is {page, parts}.

let pages = []; // Of the document that is shown.

const wholeBox = (page, box) => ({ box, first: 0, last: pages[page].boxes[box].tokens.length - 1 });
const spelled = (box, { first, last }) =>
  box.tokens
    .slice(first, last + 1)
    .join("")
    .trim();
const isMark = (token) => !/[\p{L}\p{N}\p{M}]/u.test(token);
const distance = (at, start, end) => Math.max(start - at, at - end, 0);

function rectOf(page, { box, first, last }) {
  const { top, bottom, edges } = pages[page].boxes[box];
  const xs = edges.slice(2 * first, 2 * last + 2);
  return [Math.min(...xs), top, Math.max(...xs), bottom];
}

function around(rects) {
  return [Math.min, Math.min, Math.max, Math.max].map((outermost, side) =>
    outermost(...rects.map((rect) => rect[side])),
  );
}

/** Without the marks at their ends, as in "#4711,". */
function wordsIn({ tokens }) {
  const words = [];
  let isNew = true;
  tokens.forEach((token, at) => {
    isNew ||= token.startsWith(" ");
    if (isMark(token)) return;
    if (isNew) words.push({ first: at, last: at });
    else words.at(-1).last = at;
    isNew = false;
  });
  return words;
}

/** What a caption's colon, a bar or a bullet sets apart, as in "To: Acme | Leeds". */
function phrasesIn({ tokens }) {
  const phrases = [];
  let isNew = true;
  tokens.forEach((token, at) => {
    const isBreak = /^ ?[:|•·]$/.test(token) && (tokens[at + 1] ?? " ").startsWith(" ");
    if (!isBreak && isNew) phrases.push({ first: at, last: at });
    else if (!isBreak) phrases.at(-1).last = at;
    isNew = isBreak;
  });
  return phrases;
}

/** The runs of a box that look like a value of the type. */
function likelyIn(box, type) {
  if (type === "text") return phrasesIn(box);
  if (type === "id") return wordsIn(box).filter((word) => /[\d@]/.test(spelled(box, word)));
  return box.values.filter((value) => value.type === type);
}

/** What a click on a token takes: the nearest likely run, and of several the longest. */
function partAt(page, { box, token }, type) {
  const source = pages[page].boxes[box];
  const cost = ({ first, last }) => distance(token, first, last) + 1 / (last - first + 2);
  const run = cheapest(likelyIn(source, type), cost) ?? cheapest(wordsIn(source), cost);
  return run ? { box, first: run.first, last: run.last } : wholeBox(page, box);
}

/** The token at a point, or the nearest within reach. */
function tokenAt(page, [x, y], reach) {
  const { boxes } = pages[page];
  const found = cheapest(boxes, ({ left, top, right, bottom }) => {
    const away = Math.hypot(distance(x, left, right), distance(y, top, bottom));
    // Where boxes overlap, the middle of the line decides.
    return away > reach ? Infinity : away + Math.abs(y - (top + bottom) / 2) / UNITS;
  });
  if (!found) return null;
  const { edges, tokens } = found;
  const away = (token) => distance(x, edges[2 * token], edges[2 * token + 1]);
  return { box: boxes.indexOf(found), token: cheapest([...tokens.keys()], away) };
}

/** What a drag takes. Of the boxes between its ends, those of another column are left out. */
function partsBetween(page, ...ends) {
  const [from, to] = ends.sort((one, other) => one.box - other.box || one.token - other.token);
  if (from.box === to.box) return [{ box: from.box, first: from.token, last: to.token }];
  const [opening, closing] = ends.map(({ box }) => wholeBox(page, box));
  const [left, top, right, bottom] = around([rectOf(page, opening), rectOf(page, closing)]);
  const middle = pages[page].boxes.flatMap((box, at) => {
    const isInside = box.left < right && box.right > left && box.top < bottom && box.bottom > top;
    return from.box < at && at < to.box && isInside ? [wholeBox(page, at)] : [];
  });
  return [{ ...opening, first: from.token }, ...middle, { ...closing, last: to.token }];
}

/** Both sets of parts in reading order, with one part for each box. */
function joined(parts, more) {
  const byBox = new Map();
  for (const { box, first, last } of [...parts, ...more]) {
    const was = byBox.get(box) ?? { first, last };
    byBox.set(box, { box, first: Math.min(first, was.first), last: Math.max(last, was.last) });
  }
  return [...byBox.values()].sort((one, other) => one.box - other.box);
}

/** A rectangle as labels give it: in the page's own unit, and turned as the file has it. */
function bboxOf(page, [left, top, right, bottom]) {
  const { size, turns } = pages[page];
  for (let turn = 0; turn < turns; turn++) {
    [left, top, right, bottom] = [UNITS - bottom, left, UNITS - top, right];
  }
  const inUnit = (at, side) => Number(((at * size[side % 2]) / UNITS).toPrecision(5));
  // Nothing touches a rectangle without area, so training would not find the value in it.
  return left < right && top < bottom ? [left, top, right, bottom].map(inUnit) : null;
}

function valueFrom({ page, parts }, type) {
  const { boxes } = pages[page];
  const rects = parts.map((part) => rectOf(page, part));
  const [{ box, first, last }] = parts;
  const same = (one) => one.type === type && one.first === first && one.last === last;
  const known = parts.length === 1 && boxes[box].values.find(same);
  // An amount's sign or cents may stand in a box of their own.
  const text = known?.whole ?? parts.map((part) => spelled(boxes[part.box], part)).join(" ");
  const label = { value: text, page: page + 1, bbox: bboxOf(page, around(rects)) };
  const isOdd = !known && isParsed(type);
  const note = isOdd ? `This does not look like ${type === "amount" ? "an" : "a"} ${type}.` : null;
  return { text, reading: known?.reading ?? null, label, page, rects, parts, note };
}

/** The parts that make up a value, from wherever it came. */
function partsOf({ page, rects = [], parts }) {
  if (parts || !rects.length) return parts ?? [];
  const [left, top, right, bottom] = around(rects);
  return pages[page].boxes.flatMap(({ edges, tokens, ...box }, at) => {
    if (distance((box.top + box.bottom) / 2, top, bottom)) return [];
    const isInside = (token) =>
      !distance((edges[2 * token] + edges[2 * token + 1]) / 2, left, right);
    const inside = [...tokens.keys()].filter(isInside);
    return inside.length ? [{ box: at, first: inside[0], last: inside.at(-1) }] : [];
  });
}

function overlap(one, other) {
  const meet = (a, b) => a.box === b.box && a.first <= b.last && b.first <= a.last;
  return (
    one.page === other.page && partsOf(one).some((a) => partsOf(other).some((b) => meet(a, b)))
  );
}
