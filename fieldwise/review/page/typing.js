// Typing a value. What the document prints is offered as the user types.

const MOST_OFFERS = 6;

let typing = null; // {input, list, original, offers, chosen}

const lettersOf = (text) =>
  text
    .normalize("NFKD")
    .toLowerCase()
    .replaceAll("ı", "i")
    .replace(/[^\p{L}\p{N}]/gu, "");

/** The marks that change a text's meaning, as in values/equality.py: `2.00%` is not `200%`. */
function marksOf(text) {
  const noDecimalMark = /,(?=\d{3}(?:,\d{3})*\.\d)|\.(?=\d{3}(?:\.\d{3})*,\d)|(?<!\b0),(?=\d{5})/g;
  text = text
    .replace(noDecimalMark, "")
    .replace(/[¼-¾⅐-⅞]/g, (fraction) => ` ${fraction.normalize("NFKD")}`);
  const meaningful =
    /\d+(?:[^\p{L}\p{N}%]{1,4}\d+)*(?:\s?%)?|(?<![^\s(:=])[-−](?=[$€£¥]?\.?\d)|[<>≤≥±]=?(?=\s?[-$€£¥]?\.?\d)/gu;
  const customary = /^(?:1?334|324|[23]7|[5-8]4|3322|3223|3332?|23342|[1-4]?33+|44+[1-4]|222+)$/;
  const phone = /(?<![^\s:.(])(?:0[1-9]|(?<=\()\d+\))|(?<=\+)/y;
  const separator = (gap) => (/^[.,]$/.test(gap) ? "." : /[^\s.,;()'’]/.test(gap) ? "-" : "");
  const marked = [...text.matchAll(meaningful)].map(({ 0: figure, index }) => {
    if (!/\d/.test(figure)) return figure.replace("−", "-").replace("<=", "≤").replace(">=", "≥");
    if (/^\d+\s\d\d?[/⁄]\d\d?\s?%?$/.test(figure))
      return figure.replace(/\s/, "+").replace(/[/⁄]/, "-").replace(/\s/, "");
    const sizesOf = (digits) => digits.match(/\d+/g).map((group) => Math.min(group.length, 9));
    const [sizes, runs] = [figure, figure.replace(/,?\s|[()]/g, "")].map(sizesOf);
    phone.lastIndex = index;
    const isCustomary = customary.test(runs.join("")) && figure.split(".").length !== 4;
    const isLong = figure.replace(/\D/g, "").length >= 9 && (phone.test(text) || isCustomary);
    const isInPairs = sizes.length > 2 && sizes.every((size) => size === 2);
    const isGrouped = !/^\d+[.,]\d+%?$/.test(figure) && (isInPairs || isLong);
    return figure.replace(/[^\d%]+/g, (gap) => (isGrouped ? "" : separator(gap)));
  });
  const signs = text.match(/[¢£¥฿₠-₿]/g) ?? [];
  return [...marked, text.match(/(?<=\p{L})(?:\++|#)$/u) ?? "", ...signs].join("");
}

/** The runs of a box that start with the letters: as far as they go, and to the end of the box. */
function runsSpelling(box, letters) {
  box.letters ??= box.tokens.map(lettersOf);
  if (!box.letters.join("").includes(letters)) return [];
  return box.letters.flatMap((token, first) => {
    let [read, last] = [token, first];
    while (read.length < letters.length && last + 1 < box.tokens.length)
      read += box.letters[++last];
    if (!token || !read.startsWith(letters)) return [];
    const word = wordsIn(box).find((one) => one.last >= last);
    return [last, word?.last ?? last, box.tokens.length - 1].map((end) => ({ first, last: end }));
  });
}

function isSpelling(typed, { text, reading }, type) {
  if (!isParsed(type))
    return lettersOf(typed) === lettersOf(text) && marksOf(typed) === marksOf(text);
  const figures = (one) => one.replace(/[^\d.,/-]/g, "");
  const isSameNumber = reading !== null && Number(typed) === Number(reading);
  const isFigure = type === "amount" || type === "number";
  const isSameAmount = isFigure && (isSameNumber || figures(typed) === figures(text));
  return isSameAmount || [text.toLowerCase(), reading?.toLowerCase()].includes(typed.toLowerCase());
}

/** Values of the document that fit what is typed, those that equal it first. */
function offersFor(typed, type) {
  const letters = lettersOf(typed);
  if (!letters) return [];
  const found = new Map();
  for (const [page, { boxes }] of pages.entries()) {
    for (const [box, source] of boxes.entries()) {
      const fits = (run) =>
        lettersOf(`${spelled(source, run)}|${run.reading ?? ""}`).includes(letters);
      const runs = isParsed(type)
        ? likelyIn(source, type).filter(fits)
        : runsSpelling(source, letters);
      for (const { first, last, whole } of runs) {
        const key = whole ?? spelled(source, { first, last });
        if (!found.has(key))
          found.set(key, valueFrom({ page, parts: [{ box, first, last }] }, type));
      }
    }
  }
  const values = [...found.values()];
  const exact = values.filter((value) => isSpelling(typed, value, type));
  return [...new Set([...exact, ...values])].slice(0, MOST_OFFERS);
}

function startTyping(original, text) {
  const input = make("input", {
    role: "combobox",
    dir: "auto",
    autocomplete: "off",
    spellcheck: false,
    "aria-label": fields[asked().field].name,
    "aria-controls": "offers",
    "aria-autocomplete": "list",
  });
  input.value = text;
  input.addEventListener("input", findOffers);
  const list = make("ul", { id: "offers", role: "listbox", "aria-label": "In the document" });
  typing = { input, list, original, offers: [], chosen: -1 };
}

const typedText = () => typing.input.value.trim().replace(/\s+/g, " ");

function findOffers() {
  typing.offers = offersFor(typedText(), askedType());
  chooseOffer(-1);
}

function chooseOffer(index) {
  const { input, list, offers } = typing;
  const chosen = (typing.chosen = clamp(index, -1, offers.length - 1));
  const options = offers.map(({ text, page }, at) => {
    const state = { id: `offer-${at}`, role: "option", "aria-selected": at === chosen };
    const place = make("small", {}, `page ${page + 1}`);
    return make("li", { ...state, "data-offer": at }, make("bdi", {}, text), place);
  });
  list.replaceChildren(...options);
  input.setAttribute("aria-expanded", offers.length > 0);
  input.setAttribute("aria-activedescendant", options[chosen]?.id ?? "");
  reveal(preview(offers[Math.max(chosen, 0)]));
}

/** The chosen offer with its place, or the text as typed, for training to find. */
function typedValue() {
  const { original, offers, chosen } = typing;
  const text = typedText();
  if (chosen >= 0) return offers[chosen];
  if (!text) return null;
  if (text === original?.text) return original;
  const seen = offers.find((value) => isSpelling(text, value, askedType()));
  if (seen) return { ...seen, text, label: text };
  const note = "Not seen in the document as typed. Training uses only values that it finds there.";
  return { text, reading: null, label: text, note };
}
