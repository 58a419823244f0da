// The checked fields as JSON Lines, which fieldwise.labels.reviews reads.

function checkedFields(doc) {
  return fields.flatMap(({ name, many }, field) => {
    const answer = answers[doc][field];
    if (answer?.draft !== false) return []; // Left out, a field is unknown rather than absent.
    const labels = answer.values.map((value) => value.label);
    return [[name, many || labels.length > 1 ? labels : (labels[0] ?? null)]];
  });
}

function download(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60000);
}

function saveLabels() {
  // Made here, not with the page: two people may share one page, and then both of their saves count.
  const review = saving.review ?? crypto.getRandomValues(new Uint32Array(3)).join("-");
  const now = new Date();
  const saved = now.toISOString();
  let count = 0;
  const lines = documents.flatMap(({ file, sha256, split, group }, doc) => {
    const checked = checkedFields(doc);
    count += checked.length;
    const line = { file, split: split ?? undefined, group: group ?? undefined };
    Object.assign(line, { fields: Object.fromEntries(checked), sha256, review, saved });
    return checked.length ? [`${JSON.stringify(line)}\n`] : [];
  });
  const drafts = answers.flatMap(Object.values).filter((answer) => answer.draft).length;
  const leftOut = drafts ? ` Left out: ${counted(drafts, "edited list")} not yet accepted.` : "";
  if (!count) {
    const earlier = saving.review ? " Delete the files that you saved from this page." : "";
    return say(`Nothing is checked, so there is nothing to save.${earlier}${leftOut}`);
  }
  const local = new Date(now - now.getTimezoneOffset() * 60000).toISOString();
  const name = `reviewed-${local.slice(0, 19).replace("T", "-").replaceAll(":", "")}.jsonl`;
  download(name, lines.join(""));
  keep("saving", Object.assign(saving, { review, isDue: false }));
  return say(
    `Saved ${counted(count, "checked field")} of ${counted(lines.length, "document")} as ${name}. ` +
      `Move it into the data folder, and train.${leftOut}`,
  );
}
