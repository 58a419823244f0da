// What the keys and the buttons do.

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
  if (!hasArrived(doc)) {
    refresh();
    say("That document has not loaded yet. If this lasts, the file is incomplete: copy it again.");
    return;
  }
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
