// localStorage as Python sees it. Keys are grouped by campaign, and each group has a revision
// number, so that mirror.js can tell whether localStorage or its own copy is the newer.

const GROUP = /^wayworn:(?:revision:)?([0-9a-f]{12}|prefs)\b/;
const PROBE = "wayworn:probe";

export const groupOf = (key) => GROUP.exec(key)?.[1];
export const revisionKey = (group) => `wayworn:revision:${group}`;
/** Holds the revision from which a campaign was played on with the mirror out of reach. */
export const partedKey = (group) => `wayworn:parted:${group}`;

/** Groups that only the mirror has room for. localStorage keeps the last state that did fit. */
const overflow = new Map();
const changed = new Map();

/** What mirror.js knows of its copy. */
export const mirror = {
  agreed: false, // the two copies were alike when last compared
  failing: false, // the last attempt to write to it came to nothing
};

/** Any call may throw, and a `set` that does leaves the old value. */
export const storage = {
  get(key) {
    const items = overflowOf(groupOf(key));
    return items ? (items.get(key) ?? null) : localStorage.getItem(key);
  },

  set(key, value) {
    if (storage.get(key) === value) return;
    const group = groupOf(key);
    if (mirror.agreed && !mirror.failing) {
      setAnywhere(group, key, value);
    } else {
      moveIn(group);
      noteParting(group);
      localStorage.setItem(key, value);
    }
    changed.set(key, value);
  },

  remove(key) {
    if (storage.get(key) === null) return;
    const group = groupOf(key);
    if (overflow.has(group)) overflow.get(group).delete(key);
    else localStorage.removeItem(key);
    attempt(() => noteParting(group));
    changed.set(key, null);
  },

  keys() {
    const spilled = [...overflow.keys()].filter(overflowOf);
    const fitted = Object.keys(localStorage).filter((key) => !spilled.includes(groupOf(key)));
    return [...fitted, ...spilled.flatMap((group) => [...overflow.get(group).keys()])];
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

export const hasOverflow = () => overflow.size > 0;

function overflowOf(group) {
  const [items, key] = [overflow.get(group), revisionKey(group)];
  // Another tab may have found room, and played on.
  if (items && Number(localStorage.getItem(key)) > Number(items.get(key) ?? 0)) overflow.delete(group);
  return overflow.get(group);
}

function fitted(group) {
  const keys = Object.keys(localStorage).filter((key) => groupOf(key) === group);
  return new Map(keys.map((key) => [key, localStorage.getItem(key)]));
}

function setAnywhere(group, key, value) {
  try {
    if (!overflow.has(group)) return localStorage.setItem(key, value);
  } catch {
    overflow.set(group, fitted(group));
  }
  overflow.get(group).set(key, value);
}

function noteParting(group) {
  if (mirror.agreed || group === "prefs" || localStorage.getItem(partedKey(group))) return;
  localStorage.setItem(partedKey(group), storage.get(revisionKey(group)) ?? "0");
}

/** The changes that turn one map into another. A removed key has null. */
export function difference(from, to) {
  const keys = [...new Set([...from.keys(), ...to.keys()])];
  return keys.filter((key) => from.get(key) !== to.get(key)).map((key) => [key, to.get(key) ?? null]);
}

/** Makes `items` all that the group holds. */
export function replaceGroup(group, items) {
  overflow.set(group, items);
  attempt(() => moveIn(group));
}

/** Throws if there is no room. That is tried first, so that the older state is left whole. */
function moveIn(group) {
  if (!overflow.has(group)) return;
  const old = fitted(group);
  const size = (key, value) => (typeof value === "string" ? key.length + value.length : 0);
  const growth = ([key, value]) => size(key, value) - size(key, old.get(key));
  const changes = difference(old, overflow.get(group)).sort((a, b) => growth(a) - growth(b));
  const needed = changes.reduce((sum, change) => sum + growth(change), 0);
  if (needed > 0) {
    localStorage.setItem(PROBE, "x".repeat(needed));
    localStorage.removeItem(PROBE);
  }
  const isLast = ([key]) => key === revisionKey(group);
  for (const [key, value] of changes.sort((a, b) => isLast(a) - isLast(b))) {
    if (value === null) localStorage.removeItem(key);
    else localStorage.setItem(key, value);
  }
  overflow.delete(group);
}

/** What has been written since the last call, with new revisions. A removed key has null. */
export function takeChanges() {
  const changes = new Map(changed);
  changed.clear();
  for (const group of new Set([...changes.keys()].map(groupOf))) {
    const key = revisionKey(group);
    // Going by the clock, play after a `clear()` still counts as newer than what went before.
    const revision = String(Math.max(Date.now(), Number(storage.get(key)) + 1));
    changes.set(key, revision);
    setAnywhere(group, key, revision);
  }
  // Whatever was written may have made room.
  if (changes.size) for (const group of [...overflow.keys()].filter(overflowOf)) attempt(() => moveIn(group));
  return changes;
}

/** A text that differs after any write, by any tab. */
export function revisions() {
  const keys = attempt(storage.keys)?.filter((key) => key.startsWith(revisionKey(""))) ?? [];
  return keys.sort().map(storage.get).join();
}
