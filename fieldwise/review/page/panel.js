// The list of documents, the cards of the fields, and the tally.

const DOUBTFUL = 0.9;

const keyCap = (name) => make("kbd", {}, name);
const rows = [];
const openCounts = documents.map((_, doc) => leftIn(doc));

/** Never rounded up: 100% would be a promise. */
function percent(confidence) {
  const tenths = Math.min(Math.floor(confidence * 1000), 999);
  return `${tenths >= 990 ? tenths / 10 : Math.floor(tenths / 10)}%`;
}

function toneOf(question, doc = cursor.doc) {
  if (isChecked(question, doc)) return "checked";
  if (!needsCheck(question, doc)) return "plain";
  if (question.standing === "disputed") return "disputed";
  return answerTo(question, doc) || (question.confidence ?? 1) < DOUBTFUL ? "doubtful" : "plain";
}

function verdictOn(question, doc = cursor.doc) {
  const answer = answerTo(question, doc);
  if (answer) return answer.draft ? "Not yet accepted" : "✓ Checked";
  if (question.standing === "upheld") return "Checked before";
  if (question.fault) return "Bad label";
  if (question.differs) return "Differs";
  if (question.labels) return question.proposed ? "Agrees" : "Labelled";
  return question.confidence === null ? "To do" : percent(question.confidence);
}

const chip = (tone, text) => make("span", { class: `chip ${tone}` }, text);

function listDocuments() {
  for (const [doc, { file }] of documents.entries()) {
    const name = make("span", { class: "file", dir: "auto" }, file);
    rows.push(make("button", { "data-doc": doc, title: file, tabindex: -1 }, name, chip("", "")));
    showRow(doc);
  }
  byId("documents").append(...rows.map((row) => make("li", {}, row)));
  const first = documents[0].questions[0];
  if (first.standing === "disputed") byId("order").textContent = "Errors first";
  else if (first.confidence !== null) byId("order").textContent = "Least certain first";

  const box = byId("failures");
  box.hidden = !failures.length;
  box.firstChild.textContent = `${counted(failures.length, "file")} could not be read`;
  for (const { file, error } of failures) {
    box.lastChild.append(make("li", {}, make("b", { dir: "auto" }, file), error));
  }
}

/** A document's row tells of its most urgent open question. */
function showRow(doc) {
  const { questions } = documents[doc];
  const telling =
    questions.find((one) => needsCheck(one, doc)) ??
    questions.find((one) => isChecked(one, doc)) ??
    questions[0];
  rows[doc].lastChild.replaceWith(chip(toneOf(telling, doc), verdictOn(telling, doc)));
  rows[doc].setAttribute("aria-current", doc === cursor.doc);
  rows[doc].tabIndex = doc === cursor.doc ? 0 : -1;
  openCounts[doc] = leftIn(doc);
}

function showHeading() {
  const { file, split } = documents[cursor.doc];
  const about = [`${cursor.doc + 1} of ${documents.length}`, counted(pages.length, "page"), split];
  byId("name").textContent = file;
  byId("about").textContent = about.filter(Boolean).join(" · ");
  rows[cursor.doc].scrollIntoView({ block: "nearest" });
}

function showTally() {
  const done = openCounts.filter((count) => !count).length;
  Object.assign(byId("progress"), { max: documents.length, value: done });
  const due = saving.isDue ? " · not yet saved" : "";
  byId("progress-text").textContent =
    `${done} of ${counted(documents.length, "document")} done${due}`;
  byId("accept-rest").hidden = !acceptable().length;
}

/** The questions that can be accepted at one stroke: not those with two answers, or with none. */
function acceptable() {
  const isPlain = (one) => one.standing === "open" && one.proposed && !answerTo(one);
  return documents[cursor.doc].questions.filter(isPlain);
}

function valueList(values, chosen) {
  if (!values)
    return chosen >= 0 && make("p", { class: "none" }, "Click it on the page, or type it");
  if (!values.length) return make("p", { class: "none" }, "Not in the document");
  const items = values.map(({ text, reading, note }, at) =>
    make(
      "li",
      { "data-value": at, "aria-current": values.length > 1 && at === chosen },
      make("bdi", { class: "text" }, text),
      reading && reading !== text && make("bdi", { class: "reading" }, reading),
      note && make("p", { class: "note" }, note),
    ),
  );
  return make("ul", { class: "values" }, ...items);
}

function comparison(question, chosen) {
  const sure = question.confidence === null ? "" : ` ${percent(question.confidence)}`;
  return make(
    "dl",
    {},
    make("dt", {}, "Label"),
    make("dd", {}, valueList(question.labels, chosen)),
    make("dt", {}, `Model${sure}`),
    make("dd", { class: "rival" }, valueList(question.proposed, -1)),
  );
}

function buttonsFor(question) {
  const { many } = fields[question.field];
  const [values, answer] = [valuesOf(question), answerTo(question)];
  const accept = isChecked(question)
    ? "Next"
    : question.labels && !answer
      ? "Keep label"
      : "Accept";
  const choices =
    typing || picking
      ? [
          ["finish", "Take it", "Enter"],
          ["cancel", "Cancel", "Esc"],
        ]
      : [
          values && ["accept", accept, "Enter"],
          question.differs && ["takeModel", "Take model’s", "M"],
          ["edit", many && values?.length ? "Change" : "Type", "E"],
          many && values?.length && ["add", "Add", "N"],
          ["pick", "Pick", "P"],
          many && values?.length && ["remove", "Remove", "Delete"],
          ["markAbsent", "Absent", "X"],
          answer && ["reset", "Reset", "R"],
        ];
  const buttons = choices.filter(Boolean).map(([action, text, key], at) => {
    const attributes = { "data-action": action, "aria-keyshortcuts": key };
    return make("button", { ...attributes, class: at ? null : "primary" }, text, keyCap(key));
  });
  return make("div", { class: "buttons" }, ...buttons);
}

function cardOf(question, number) {
  const { name, many } = fields[question.field];
  const isCurrent = number === cursor.question;
  const isUntouched = !answerTo(question);
  const chosen = isCurrent ? cursor.value : -1;
  const tone = toneOf(question);
  const content = make(
    "div",
    { id: `content-${number}` },
    make(
      "div",
      { class: "head" },
      make("span", { class: "number", "aria-hidden": true }, `${number + 1}`),
      make("h3", { dir: "auto" }, name, many && make("small", {}, " list")),
      chip(tone, verdictOn(question)),
    ),
    question.differs && isUntouched
      ? comparison(question, chosen)
      : valueList(valuesOf(question), chosen),
    isUntouched && question.fault && make("p", { class: "note" }, question.fault),
  );
  const state = { "aria-current": isCurrent, tabindex: isCurrent ? 0 : -1 };
  return make(
    "li",
    { class: `card ${tone}`, "data-question": number, "aria-labelledby": content.id, ...state },
    content,
    ...(isCurrent ? [typing?.input, typing?.list, buttonsFor(question)] : []),
  );
}

function showCards() {
  const cards = documents[cursor.doc].questions.map(cardOf);
  const card = cards[cursor.question];
  byId("cards").replaceChildren(...cards);
  (typing?.input ?? card).focus({ preventScroll: true });
  card.scrollIntoView({ block: "nearest" });
  card.querySelector("[aria-current=true]")?.scrollIntoView({ block: "nearest" });
}

function hintOf([keys, text]) {
  return make("span", { class: "hint" }, make("span", {}, ...keys.split(" ").map(keyCap)), text);
}
