// What the keys and the buttons do, and the start.

function refresh() {
  cursor.value = clamp(cursor.value, 0, (valuesOf(asked())?.length ?? 0) - 1);
  showRow(cursor.doc);
  showTally();
  showCards();
  byId("hints").replaceChildren(...HINTS[mode()].slice(0, 7).map(hintOf));
  reveal(showMarks());
}

function goTo(doc, question, value = 0) {
  settle();
  const before = cursor.doc;
  const open = documents[doc].questions.findIndex((one) => needsCheck(one, doc));
  Object.assign(cursor, { doc, question: question ?? Math.max(open, 0), value });
  if (doc !== before) {
    press = null;
    if (before >= 0) showRow(before);
    showPages();
    showHeading();
    if (before >= 0) keep("place", doc);
  }
  refresh();
}

/** To the next question that needs a check, here or in a later document. */
function advance() {
  const after = (items, start, test) => {
    const later = items.findIndex((item, at) => at > start && test(item, at));
    return later < 0 ? items.findIndex(test) : later;
  };
  const question = after(documents[cursor.doc].questions, cursor.question, (one) =>
    needsCheck(one),
  );
  if (question >= 0) return goTo(cursor.doc, question);
  const doc = after(documents, cursor.doc, (_, at) => leftIn(at) > 0);
  if (doc >= 0) return goTo(doc);
  refresh();
  return say(`Nothing is left to check.${saving.isDue ? " Press S to save the labels." : ""}`);
}

function answer(values, draft = false) {
  record({ [asked().field]: { values, draft } });
}

/** Make it the field's value. A list gains it, in the place of any value that it corrects. */
function put(value, replaced) {
  if (!fields[asked().field].many) return answer([value]);
  const values = [...(valuesOf(asked()) ?? [])];
  const givesWay = (one) => one === replaced || one.text === value.text || overlap(one, value);
  const at = values.findIndex(givesWay);
  values[at < 0 ? values.length : at] = value;
  const distinct = values.filter((one) => one === value || !givesWay(one));
  answer(distinct, true);
  cursor.value = distinct.indexOf(value);
  return undefined;
}

/** As in a spreadsheet, what has been typed counts when the user goes elsewhere. */
function settle() {
  const value = typing && typedValue();
  if (value && value !== typing.original) put(value, typing.original);
  typing = picking = null;
}

function finish() {
  const value = typing ? typedValue() : valueFrom(picking.selection, askedType());
  const replaced = typing?.original;
  typing = picking = null;
  if (value) put(value, replaced);
  // A warning is worth a second look.
  if (value && !value.note && isChecked(asked())) advance();
  else refresh();
}

function takeFromPage(selection, continues) {
  typing = picking = null;
  const current = valuesOf(asked())?.[cursor.value];
  const grown = continues && current?.page === selection.page ? current : undefined;
  const parts = joined(grown ? partsOf(grown) : [], selection.parts);
  const value = valueFrom({ page: selection.page, parts }, askedType());
  put(value, grown);
  refresh();
  // Said aloud, since a stray click would otherwise go unnoticed.
  say(`${fields[asked().field].name}: ${value.text}. Enter goes on, and U undoes it.`);
}

function type(original, text) {
  startTyping(original, text ?? original?.text ?? "");
  refresh();
  if (text === undefined) typing.input.select();
  findOffers();
}

function stepField(way) {
  const { questions } = documents[cursor.doc];
  const value = cursor.value + way;
  if (valuesOf(asked())?.[value]) return goTo(cursor.doc, cursor.question, value);
  if (!questions[cursor.question + way]) return undefined;
  return goTo(cursor.doc, cursor.question + way, way < 0 ? Infinity : 0);
}

function decide(values) {
  answer(values);
  advance();
}

function retrace(from, to, verb) {
  settle();
  const place = travel(from, to);
  if (place) goTo(place.doc, place.question, place.value);
  else refresh();
  say(place ? "" : `There is nothing to ${verb}.`);
}

const actions = {
  accept: () => (valuesOf(asked()) ? decide(valuesOf(asked())) : type()),
  takeModel: () => asked().differs && decide(asked().proposed),
  markAbsent: () => decide([]),
  acceptRest() {
    settle();
    const rest = acceptable();
    if (!rest.length) return refresh();
    record(
      Object.fromEntries(rest.map((one) => [one.field, { values: one.proposed, draft: false }])),
    );
    return needsCheck(asked()) ? refresh() : advance();
  },
  edit: () => type(valuesOf(asked())?.[cursor.value]),
  add: () => type(),
  remove() {
    if (!fields[asked().field].many || !valuesOf(asked())?.length) return;
    answer(
      valuesOf(asked()).filter((_, at) => at !== cursor.value),
      true,
    );
    refresh();
  },
  reset() {
    record({ [asked().field]: undefined });
    refresh();
  },
  pick() {
    startPicking();
    refresh();
    select();
  },
  finish,
  cancel() {
    typing = picking = null;
    refresh();
  },
  undo: () => retrace(past, future, "undo"),
  redo: () => retrace(future, past, "redo"),
  save() {
    settle();
    saveLabels();
    refresh();
  },
  zoomIn: () => zoomBy(1),
  zoomOut: () => zoomBy(-1),
  help: () => byId("help").showModal(),
  closeHelp: () => byId("help").close(),
};

/** Two keys that do the same in opposite ways. Only these repeat when held. */
function pair(back, forward, move) {
  const moving = (way) => Object.assign(() => move(way), { repeats: true });
  return { [back]: moving(-1), [forward]: moving(1) };
}

const EVERYWHERE = { "Control+s": actions.save };
const LOOKING = { "?": actions.help, "=": actions.zoomIn, ...pair("-", "+", zoomBy) };
const KEYS = {
  checking: {
    ...EVERYWHERE,
    ...LOOKING,
    ...pair("ArrowUp", "ArrowDown", stepField),
    ...pair("ArrowLeft", "ArrowRight", (way) =>
      goTo(clamp(cursor.doc + way, 0, documents.length - 1)),
    ),
    ...pair("PageUp", "PageDown", (way) => viewer.scrollBy(0, way * 0.85 * viewer.clientHeight)),
    ...Object.fromEntries([..."0123456789"].map((digit) => [digit, () => type(undefined, digit)])),
    Enter: actions.accept,
    Delete: actions.remove,
    Backspace: actions.remove,
    a: actions.acceptRest,
    e: actions.edit,
    m: actions.takeModel,
    n: actions.add,
    p: actions.pick,
    r: actions.reset,
    s: actions.save,
    u: actions.undo,
    x: actions.markAbsent,
    y: actions.redo,
    "Control+z": actions.undo,
    "Control+y": actions.redo,
    "Control+Shift+z": actions.redo,
  },
  typing: {
    ...EVERYWHERE,
    ...pair("ArrowUp", "ArrowDown", (way) => chooseOffer(typing.chosen + way)),
    Enter: finish,
    Escape: actions.cancel,
  },
  picking: {
    ...EVERYWHERE,
    ...LOOKING,
    ...pair("ArrowUp", "ArrowDown", stepAcross),
    ...pair("ArrowLeft", "ArrowRight", stepAlong),
    ...pair("PageUp", "PageDown", stepPage),
    ...pair("Shift+ArrowUp", "Shift+ArrowDown", moveLastLine),
    ...pair("Shift+ArrowLeft", "Shift+ArrowRight", moveEnd),
    ...pair(",", ".", moveStart),
    Enter: finish,
    Escape: actions.cancel,
  },
};

// The first seven of each stand at the foot of the page.
const HINTS = {
  checking: [
    ["↑ ↓", "Field"],
    ["← →", "Document"],
    ["Click", "Take a value"],
    ["Drag", "Take a part, or several lines"],
    ["Shift Click", "Add to the value"],
    ["PgUp PgDn", "Scroll"],
    ["+ −", "Zoom"],
    ["Enter", "Accept, and go on"],
    ["A", "Accept the model’s other values here"],
    ["E", "Type a value; so does any digit"],
    ["P", "Pick a value with the keys"],
    ["X", "The document has no such field"],
    ["M", "Take the model’s value, not the label"],
    ["N Delete", "Add to a list, remove from it"],
    ["R", "Reset the field to unchecked"],
    ["U Y", "Undo, redo"],
    ["S", "Save the labels"],
  ],
  typing: [
    ["↑ ↓", "Choose what the document prints"],
    ["Enter", "Take it"],
    ["Esc", "Cancel"],
  ],
  picking: [
    ["← ↑ ↓ →", "Move"],
    ["Shift ← →", "Move the end"],
    [", .", "Move the start"],
    ["Shift ↓ ↑", "Add or drop a line"],
    ["PgUp PgDn", "Page"],
    ["Enter", "Take it"],
    ["Esc", "Cancel"],
  ],
};

const mode = () => (typing ? "typing" : picking ? "picking" : "checking");

function nameOfKey({ key, ctrlKey, metaKey, shiftKey }) {
  const isCommand = ctrlKey || metaKey;
  // Which characters need Shift depends on the keyboard.
  const isShifted = shiftKey && (isCommand || key.length > 1);
  const name = key.length > 1 ? key : key.toLowerCase();
  return `${isCommand ? "Control+" : ""}${isShifted ? "Shift+" : ""}${name}`;
}

addEventListener("keydown", (event) => {
  const isForControl = event.key === "Enter" && event.target.closest("button, summary");
  if (event.altKey || event.isComposing || isForControl || byId("help").open) return;
  const action = KEYS[mode()][nameOfKey(event)];
  if (!action) return;
  event.preventDefault();
  // A held Enter would accept values that nobody has seen.
  if (event.repeat && !action.repeats) return;
  say("");
  action();
});

addEventListener("click", ({ target }) => {
  const data = (name) => target.closest(`[data-${name}]`)?.dataset[name];
  if (data("action")) {
    say("");
    actions[data("action")]();
  } else if (data("offer")) {
    chooseOffer(Number(data("offer")));
    finish();
  } else if (data("doc")) {
    goTo(Number(data("doc")));
  } else if (data("question") && target !== typing?.input && getSelection().isCollapsed) {
    goTo(cursor.doc, Number(data("question")), Number(data("value") ?? 0));
  }
});

// A clicked button would keep the focus, and the next Enter would press it again.
addEventListener("mousedown", (event) => event.target.closest("button") && event.preventDefault());

addEventListener("beforeunload", (event) => {
  if (saving.isDue && !isKept) event.preventDefault();
});

for (const [name, hints] of Object.entries(HINTS)) {
  byId("keys").append(make("section", {}, make("h3", {}, `While ${name}`), ...hints.map(hintOf)));
}
listDocuments();
watchPointer(takeFromPage);
followOtherTabs((doc) => {
  if (doc in documents) showRow(doc);
  if (doc === cursor.doc) actions.cancel();
  else showTally();
});
goTo(recall("place") ?? 0);
