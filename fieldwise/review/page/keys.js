// Which key does what, and the hints that tell of it.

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

for (const [name, hints] of Object.entries(HINTS)) {
  byId("keys").append(make("section", {}, make("h3", {}, `While ${name}`), ...hints.map(hintOf)));
}
