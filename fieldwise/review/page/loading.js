// The script stands before the documents, so that work can start while a large file is still read.

// A document's pages come after its pictures, and are whole once anything follows them.
const hasArrived = (doc) => Boolean(byId(`pages-${doc}`)?.nextElementSibling);

const firstDoc = recall("place") ?? 0;

await new Promise((resolve) => {
  const observer = new MutationObserver(look);
  function look() {
    if (!hasArrived(firstDoc)) return;
    observer.disconnect();
    resolve();
  }
  observer.observe(document.body, { childList: true });
  look();
});
