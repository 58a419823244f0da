// Taking a value from the page, with the pointer or with the keys.

const REACH = 90; // How far beside a box a click still counts.
const DRAG_PIXELS = 5;

let picking = null; // While the keys pick: {selection, stops}.
let press = null; // While the pointer is down: {page, from, x, y, isDrag}.

const askedType = () => fields[asked().field].type;

function pointOn(page, { clientX, clientY }) {
  const { left, top, width, height } = sheets[page].getBoundingClientRect();
  return [(UNITS * (clientX - left)) / width, (UNITS * (clientY - top)) / height];
}

function tokenUnder(event) {
  const sheet = event.target.closest(".sheet");
  const page = Number(sheet?.dataset.page);
  const from = sheet && tokenAt(page, pointOn(page, event), REACH);
  return from && { page, from };
}

function pointedAt(event) {
  const { page, from, isDrag } = press ?? tokenUnder(event) ?? {};
  if (!from) return null;
  if (!isDrag) return { page, parts: [partAt(page, from, askedType())] };
  return { page, parts: partsBetween(page, from, tokenAt(page, pointOn(page, event), Infinity)) };
}

/** `take` gets a selection, and whether it continues the value at the cursor. */
function watchPointer(take) {
  viewer.addEventListener("pointerdown", (event) => {
    const under = event.button === 0 && tokenUnder(event);
    if (!under) return;
    press = { ...under, x: event.clientX, y: event.clientY, isDrag: false };
    viewer.setPointerCapture(event.pointerId);
  });
  viewer.addEventListener("pointermove", (event) => {
    if (press)
      press.isDrag ||= Math.hypot(event.clientX - press.x, event.clientY - press.y) > DRAG_PIXELS;
    const selection = pointedAt(event);
    viewer.classList.toggle("on-text", Boolean(selection));
    if (press || !picking) preview(selection);
  });
  viewer.addEventListener("pointerup", (event) => {
    const selection = press && pointedAt(event);
    press = null;
    if (selection) take(selection, event.shiftKey);
  });
  for (const name of ["pointercancel", "pointerleave"]) {
    viewer.addEventListener(name, () => {
      press = null;
      preview(picking?.selection);
    });
  }
}

/** Where the arrows stop: the likely values of the type, or failing those every box. */
function stopsFor(type) {
  const stopsOf = (runsIn) =>
    pages.flatMap(({ boxes }, page) =>
      boxes.flatMap((source, box) =>
        runsIn(source).map(({ first, last }) => ({ page, parts: [{ box, first, last }] })),
      ),
    );
  const likely = stopsOf((source) => likelyIn(source, type));
  return likely.length ? likely : stopsOf(({ tokens }) => [{ first: 0, last: tokens.length - 1 }]);
}

function startPicking() {
  const stops = stopsFor(askedType());
  const value = valuesOf(asked())?.[cursor.value];
  const parts = value ? partsOf(value) : [];
  const inView = pageInView();
  const first = stops.find((stop) => stop.page >= inView) ?? stops[0];
  picking = { stops, selection: parts.length ? { page: value.page, parts } : first };
}

function select(selection) {
  picking.selection = selection ?? picking.selection;
  reveal(preview(picking.selection));
  say(valueFrom(picking.selection, askedType()).text);
}

/** To the next stop in reading order, or the one before. */
function stepAlong(way) {
  const order = ({ page, parts: [{ box, first, last }] }) => [page, box, first, last];
  const here = order(picking.selection);
  const isBeyond = (stop) =>
    way *
      (order(stop)
        .map((at, key) => at - here[key])
        .find(Boolean) ?? 0) >
    0;
  select(way > 0 ? picking.stops.find(isBeyond) : picking.stops.findLast(isBeyond));
}

/** How far a selection lies below another, or above it. Going straight costs least. */
function costOfStep(from, to, way) {
  const [one, other] = [from, to].map(({ page, parts }) => rectOf(page, parts.at(-1)));
  const down = (to.page - from.page) * UNITS + (other[1] + other[3] - one[1] - one[3]) / 2;
  const aside = Math.max(other[0] - one[2], one[0] - other[2], 0);
  const isAnotherLine = way * down > (one[3] - one[1]) / 2;
  return isAnotherLine ? way * down + aside + Math.abs(other[0] - one[0]) / 100 : Infinity;
}

function stepAcross(way) {
  select(cheapest(picking.stops, (stop) => costOfStep(picking.selection, stop, way)));
}

function stepPage(way) {
  const isBeyond = (stop) => way * (stop.page - picking.selection.page) > 0;
  select(way > 0 ? picking.stops.find(isBeyond) : picking.stops.findLast(isBeyond));
}

function moveEnd(way) {
  const { page, parts } = structuredClone(picking.selection);
  const end = parts.at(-1);
  const last = end.last + way;
  if (end.first <= last && last <= wholeBox(page, end.box).last) end.last = last;
  else if (way < 0 && parts.length > 1) parts.pop();
  else if (way > 0 && pages[page].boxes[end.box + 1])
    parts.push({ box: end.box + 1, first: 0, last: 0 });
  select({ page, parts });
}

function moveStart(way) {
  const { page, parts } = structuredClone(picking.selection);
  parts[0].first = clamp(parts[0].first + way, 0, parts[0].last);
  select({ page, parts });
}

function moveLastLine(way) {
  const { page, parts } = picking.selection;
  if (way < 0) return select(parts.length > 1 ? { page, parts: parts.slice(0, -1) } : null);
  const lines = pages[page].boxes.map((_, box) => ({ page, parts: [wholeBox(page, box)] }));
  const below = cheapest(lines, (line) => costOfStep(lines[parts.at(-1).box], line, 1));
  return select(below && { page, parts: [...parts, ...below.parts] });
}
