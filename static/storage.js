// localStorage as Python sees it. Keys are grouped by campaign, and each group has a revision
// number, so that mirror.js can tell whether localStorage or its own copy is the newer.

const GROUP = /^wayworn:(?:revision:)?([0-9a-f]{12}|prefs)\b/;

export const groupOf = (key) => GROUP.exec(key)?.[1];
export const revisionKey = (group) => `wayworn:revision:${group}`;

/** Groups that came back from the mirror and found no room. They are read from here meanwhile. */
const overflow = new Map();
const changed = new Set();

/** Any call may throw, and a `set` that does leaves the old value. */
export const storage = {
  get(key) {
    const items = overflow.get(groupOf(key));
    return items ? (items.get(key) ?? null) : localStorage.getItem(key);
  },

  set(key, value) {
    if (storage.get(key) === value) return;
    moveIn(groupOf(key));
    localStorage.setItem(key, value);
    changed.add(key);
  },

  remove(key) {
    if (storage.get(key) === null) return;
    overflow.get(groupOf(key))?.delete(key);
    localStorage.removeItem(key);
    changed.add(key);
  },

  keys() {
    const fitted = Object.keys(localStorage).filter((key) => !overflow.has(groupOf(key)));
    return [...fitted, ...[...overflow.values()].flatMap((items) => [...items.keys()])];
  },
};

/** With site data blocked, even naming localStorage throws. */
export function attempt(use) {
  try {
    return use();
  } catch {
    return undefined;
  }
}

/** Makes `items` all that the group holds. */
export function replaceGroup(group, items) {
  overflow.set(group, items);
  attempt(() => moveIn(group));
}

function moveIn(group) {
  const items = overflow.get(group);
  if (!items) return;
  const last = revisionKey(group);
  for (const key of Object.keys(localStorage)) {
    if (groupOf(key) === group && !items.has(key)) localStorage.removeItem(key);
  }
  for (const [key, value] of items) if (key !== last) localStorage.setItem(key, value);
  if (items.has(last)) attempt(() => localStorage.setItem(last, items.get(last)));
  overflow.delete(group);
}

/** What has been written since the last call, with new revisions. A removed key has null. */
export function takeChanges() {
  const changes = new Map([...changed].map((key) => [key, storage.get(key)]));
  for (const group of new Set([...changed].map(groupOf))) {
    const key = revisionKey(group);
    // Going by the clock, play after a `clear()` still counts as newer than what went before.
    const revision = String(Math.max(Date.now(), Number(storage.get(key)) + 1));
    changes.set(key, revision);
    if (overflow.has(group)) overflow.get(group).set(key, revision);
    else attempt(() => localStorage.setItem(key, revision));
  }
  changed.clear();
  return changes;
}

/** A text that differs after any write, by any tab. */
export function revisions() {
  const keys = attempt(storage.keys)?.filter((key) => key.startsWith(revisionKey(""))) ?? [];
  return keys.sort().map(storage.get).join();
}
