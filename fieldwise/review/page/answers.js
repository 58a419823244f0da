// What the user has decided: kept in the browser after each change, and open to undo.
//
// An answer is {values, draft}. No values means absent. A list that has been edited is a draft
// until it is accepted, as its other values have not been checked.

const STORE = `fieldwise-review:${reviewId}:`;
const past = [];
const future = [];
let isKept = true;

function recall(key) {
  try {
    return JSON.parse(localStorage.getItem(STORE + key));
  } catch {
    return null;
  }
}

function keep(key, content) {
  if (!isKept) return;
  try {
    localStorage.setItem(STORE + key, JSON.stringify(content));
  } catch {
    isKept = false;
    byId("trouble").hidden = false;
    byId("trouble").textContent =
      "The browser cannot keep your edits: its storage is full or off. Save before you leave.";
    try {
      // What a reload finds is no longer the whole review, so it must not replace an earlier save.
      localStorage.removeItem(`${STORE}saving`);
    } catch {
      // Then nothing was kept at all.
    }
  }
}

const recallAnswers = (doc) => recall(doc) ?? {};
const answers = documents.map((_, doc) => recallAnswers(doc));
const saving = { review: null, isDue: answers.some((one) => Object.keys(one).length) };
Object.assign(saving, recall("saving"));

const answerTo = (question, doc = cursor.doc) => answers[doc][question.field];
const isChecked = (question, doc = cursor.doc) => answerTo(question, doc)?.draft === false;

/** Null where nobody has said anything yet. */
const valuesOf = (question) => answerTo(question)?.values ?? question.labels ?? question.proposed;

function needsCheck(question, doc = cursor.doc) {
  return answerTo(question, doc)?.draft ?? ["disputed", "open"].includes(question.standing);
}

const leftIn = (doc) => documents[doc].questions.filter((one) => needsCheck(one, doc)).length;

function setAnswers(doc, content) {
  answers[doc] = content;
  saving.isDue = true;
  keep(doc, content);
  keep("saving", saving);
}

/** Answer some of this document's fields, as one step. `undefined` takes an answer back. */
function record(changes) {
  const before = answers[cursor.doc];
  const after = JSON.stringify({ ...before, ...changes });
  if (after === JSON.stringify(before)) return;
  past.push({ cursor: { ...cursor }, content: before });
  future.length = 0;
  setAnswers(cursor.doc, JSON.parse(after));
}

/** Undo or redo, and give the place where that step was taken. */
function travel(from, to) {
  const step = from.pop();
  if (!step) return null;
  to.push({ cursor: step.cursor, content: answers[step.cursor.doc] });
  setAnswers(step.cursor.doc, step.content);
  return step.cursor;
}

/** Follow the same page in another tab, so that neither overwrites the other's work. */
function followOtherTabs(changed) {
  addEventListener("storage", ({ key, newValue }) => {
    if (!key?.startsWith(STORE) || newValue === null) return;
    const name = key.slice(STORE.length);
    if (name === "saving") Object.assign(saving, recall(name));
    if (name in documents) {
      answers[name] = recallAnswers(name);
      past.length = future.length = 0;
    }
    changed(Number(name));
  });
}
