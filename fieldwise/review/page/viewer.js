// The pages of the document that is shown, with its values outlined.

const viewer = byId("viewer");
const ZOOMS = [0.5, 0.7, 1, 1.4, 2, 3];
const TAG = { margin: 170, letter: 105, height: 220 }; // In UNITS of width, on a small laptop.
let zoom = ZOOMS.indexOf(1);
let sheets = [];

// A page is drawn only while it is near the view.
const watcher = new IntersectionObserver(
  (entries) => {
    for (const { target, isIntersecting } of entries.filter((entry) => entry.target.isConnected)) {
      if (isIntersecting) drawSheet(Number(target.dataset.page));
      else target.firstChild.replaceChildren();
    }
  },
  { root: viewer, rootMargin: "50% 0px" },
);

const shownSize = ({ size, turns }) => (turns % 2 ? [size[1], size[0]] : size);

function showPages() {
  watcher.disconnect();
  pages = loadPages(cursor.doc);
  sheets = pages.map((page, index) => {
    const name = `Page ${index + 1} of ${pages.length}`;
    const attributes = { class: "sheet", "data-page": index, role: "img", "aria-label": name };
    const sheet = make("div", attributes, make("div", { class: "print" }));
    sheet.style.aspectRatio = shownSize(page).join(" / ");
    watcher.observe(sheet);
    return sheet;
  });
  byId("sheets").replaceChildren(...sheets);
  viewer.scrollTo(0, 0);
}

function drawSheet(index) {
  const print = sheets[index].firstChild;
  if (print.firstChild) return;
  const picture = embedded(`picture-${cursor.doc}-${index}`);
  print.append(picture ? pictureOf(pages[index], picture) : textOf(pages[index]));
}

function pictureOf(page, picture) {
  const image = make("img", {
    src: `data:image/webp;base64,${picture}`,
    alt: "",
    draggable: false,
  });
  const [width, height] = shownSize(page);
  image.style.width = `${(100 * page.size[0]) / width}%`;
  image.style.height = `${(100 * page.size[1]) / height}%`;
  image.style.rotate = `${-90 * page.turns}deg`;
  return image;
}

function textOf(page) {
  const [width, height] = shownSize(page);
  const tall = height / width;
  const lines = page.boxes.map(({ left, top, right, bottom, tokens }) => {
    const text = tokens.join("");
    const size = Math.min((bottom - top) * tall * 0.9, ((right - left) / text.length) * 3);
    const y = ((top + bottom) / 2) * tall + 0.33 * size;
    const stretched = { textLength: right - left, lengthAdjust: "spacingAndGlyphs" };
    return make("text", { x: left, y, "font-size": size, ...stretched }, text);
  });
  return make("svg", { viewBox: `0 0 ${UNITS} ${UNITS * tall}` }, ...lines);
}

/** The side of a rectangle on which a tag hides no text, if there is one. */
function freeSide(page, [left, top, right, bottom], tag) {
  const [width, height] = shownSize(pages[page]);
  const [wide, high] = [TAG.margin + TAG.letter * tag.length, (TAG.height * width) / height];
  const middle = (top + bottom) / 2;
  const sides = {
    after: [right + 1, middle - high / 3, right + wide, middle + high / 3],
    before: [left - wide, middle - high / 3, left - 1, middle + high / 3],
    above: [left, top - high, left + wide, top - 1],
    below: [left, bottom + 1, left + wide, bottom + high],
  };
  const isFree = ([x0, y0, x1, y1]) =>
    !pages[page].boxes.some(
      (box) => box.left < x1 && x0 < box.right && box.top < y1 && y0 < box.bottom,
    );
  return Object.keys(sides).find((side) => isFree(sides[side]));
}

function outline({ page, rects = [] }, kind, tag) {
  return rects.map(([left, top, right, bottom], at) => {
    const side = !at && tag && freeSide(page, rects[0], tag);
    const mark = make("div", { class: `mark ${kind}` }, side && make("span", { class: side }, tag));
    const shares = { left, top, width: right - left, height: bottom - top };
    for (const [side, units] of Object.entries(shares)) mark.style[side] = `${units / 100}%`;
    return sheets[page].appendChild(mark);
  });
}

function unmark(selector) {
  for (const mark of viewer.querySelectorAll(selector)) mark.remove();
}

/** Outline every value, and give the mark of the one at the cursor. */
function showMarks() {
  unmark(".mark");
  let chosen;
  documents[cursor.doc].questions.forEach((question, number) => {
    const isCurrent = number === cursor.question;
    const isDisputed = question.differs && !answerTo(question);
    const tag = (whose) => `${number + 1}${isDisputed && isCurrent ? ` ${whose}` : ""}`;
    valuesOf(question)?.forEach((value, at) => {
      const isChosen = isCurrent && at === cursor.value;
      const kind = isChosen ? "current" : isDisputed ? "plain" : toneOf(question);
      const [mark] = outline(value, kind, tag("label"));
      if (isChosen) chosen = mark;
    });
    for (const value of isDisputed ? question.proposed : []) {
      const [mark] = outline(value, "disputed rival", tag("model"));
      if (isCurrent) chosen ??= mark;
    }
  });
  return chosen;
}

/** Show what a click or Enter would take. */
function preview(selection) {
  unmark(".preview");
  if (!selection) return undefined;
  const { page, parts } = selection;
  return outline({ page, rects: parts.map((part) => rectOf(page, part)) }, "preview").at(-1);
}

/** The page moves only if it has to, which spares the eye. */
function reveal(mark) {
  if (!mark) return;
  drawSheet(Number(mark.parentNode.dataset.page));
  const [inner, outer] = [mark, viewer].map((element) => element.getBoundingClientRect());
  const shift = (start, end) =>
    inner[start] > outer[start] + 32 && inner[end] < outer[end] - 32
      ? 0
      : (inner[start] + inner[end] - outer[start] - outer[end]) / 2;
  viewer.scrollBy(shift("left", "right"), shift("top", "bottom"));
}

function zoomBy(steps) {
  zoom = clamp(zoom + steps, 0, ZOOMS.length - 1);
  viewer.style.setProperty("--zoom", ZOOMS[zoom]);
  reveal(viewer.querySelector(".preview") ?? viewer.querySelector(".current"));
}

function pageInView() {
  const { top, bottom } = viewer.getBoundingClientRect();
  const index = sheets.findIndex((one) => one.getBoundingClientRect().bottom > (top + bottom) / 2);
  return index < 0 ? sheets.length - 1 : index;
}
