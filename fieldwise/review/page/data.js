// The scripts of this folder are joined into one module, in the order that writing.py gives.
// This one has the embedded data, and the one way in which elements are made.

const byId = (id) => document.getElementById(id);
const embedded = (id) => JSON.parse(byId(id)?.textContent ?? "null");

const UNITS = 10000; // The width and the height of every page.
const { id: reviewId, fields, documents, failures } = embedded("outline");

// What the user is looking at: a document, one of its questions, and one of that one's values.
const cursor = { doc: -1, question: 0, value: 0 };
const asked = () => documents[cursor.doc].questions[cursor.question];

/** Strings become text nodes, so no text of a document is ever parsed as HTML. */
function make(tag, attributes, ...children) {
  const isDrawn = tag === "svg" || tag === "text";
  const element = isDrawn
    ? document.createElementNS("http://www.w3.org/2000/svg", tag)
    : document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== null) element.setAttribute(name, value);
  }
  element.append(...children.filter(Boolean));
  return element;
}

function loadPages(doc) {
  return embedded(`pages-${doc}`).map((page) => ({
    ...page,
    boxes: page.boxes.map(([top, bottom, tokens, edges, values]) => ({
      top,
      bottom,
      tokens,
      edges,
      left: Math.min(edges[0], edges.at(-2)),
      right: Math.max(edges[1], edges.at(-1)),
      values: values.map(([type, first, last, reading, whole]) => ({
        type,
        first,
        last,
        reading,
        whole,
      })),
    })),
  }));
}

const isParsed = (type) => type !== "text" && type !== "id";
const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;
const clamp = (number, least, most) => Math.max(least, Math.min(number, most));

/** The item with the least cost, if any has a finite one. */
function cheapest(items, costOf) {
  let [best, least] = [undefined, Infinity];
  items.forEach((item, index) => {
    const cost = costOf(item, index);
    if (cost < least) [best, least] = [item, cost];
  });
  return best;
}

function say(message) {
  byId("status").textContent = message;
}
