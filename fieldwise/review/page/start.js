// Clicks outside the pages, and the start.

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

listDocuments();
watchPointer(takeFromPage);
followOtherTabs((doc) => {
  if (doc in documents) showRow(doc);
  if (doc === cursor.doc) actions.cancel();
  else showTally();
});
goTo(firstDoc);
