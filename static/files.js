// Hands a file to the user.
export function download(file) {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export const canShare = (file) => Boolean(navigator.canShare?.({ files: [file] }));

/** Chrome offers to share a type of file, and then refuses. Closing the sheet is no fault. */
export function share(file) {
  if (!canShare(file)) return download(file);
  navigator.share({ files: [file] }).catch(({ name }) => name === "AbortError" || download(file));
}
