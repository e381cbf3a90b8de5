// A second copy of the saves, in IndexedDB. Browsers put off writing localStorage to disk, and
// any page on this host can clear it. A transaction on the copy is also the lock between tabs.
import { attempt, groupOf, replaceGroup, revisionKey, storage, takeChanges } from "./storage.js";

const STORE = "saves";
const START_PATIENCE_MS = 2_000;
const LOCK_PATIENCE_MS = 10_000;

// Taken now, because python.js goes on to replace the global with a fake.
const factory = attempt(() => indexedDB);
let database;
let answering = false; // play never waits on a database that is blocked or stuck
let agreed = false; // the two copies were alike when last compared
let witness; // a key that only someone else's clearing would remove

/** Resolves once localStorage is mended, or plainly will not be soon. */
export const mended = new Promise((done) => {
  setTimeout(done, START_PATIENCE_MS);
  open(done);
});

function open(done) {
  const request = attempt(() => factory.open("wayworn", 1));
  if (!request) return done();
  request.onupgradeneeded = () => request.result.createObjectStore(STORE);
  request.onerror = () => done();
  request.onsuccess = () => {
    database = request.result;
    database.onversionchange = () => request.result.close();
    compare(() => {
      done();
      dispatchEvent(new Event("wayworn:mended"));
    });
  };
}

function begin() {
  const transaction = attempt(() =>
    database.transaction(STORE, "readwrite", { durability: "strict" }),
  );
  transaction?.addEventListener("abort", doubt);
  if (!transaction && answering) {
    // Safari drops the connection of a page that has been in the background.
    answering = false;
    open(() => {});
  }
  return transaction;
}

export const isAnswering = () => answering;

/** Has the copies compared before anything more is written. */
export function doubt() {
  agreed = false;
}

export function needsMending() {
  // The page that clears localStorage gets no event.
  if (witness && attempt(() => localStorage.getItem(witness)) === null) doubt();
  return !agreed;
}

/** Copies what has been written since the last call. */
export function flush(transaction) {
  const changes = attempt(takeChanges);
  if (changes?.size || transaction) witness = attempt(() => Object.keys(localStorage).find(groupOf));
  if (!changes?.size) return;
  transaction ??= begin();
  try {
    write(transaction.objectStore(STORE), changes);
    transaction.commit?.(); // without waiting for this page to be idle again
  } catch {
    doubt();
  }
}

function write(store, changes) {
  for (const [key, value] of changes) {
    if (value === null) store.delete(key);
    else store.put(value, key);
  }
}

/** Runs `task` once, while no other tab can, on storage that holds all that they have written. */
export function exclusively(task) {
  let pending = true;
  const timer = setTimeout(() => {
    answering = false; // a frozen tab may have the lock
    once();
    flush();
  }, LOCK_PATIENCE_MS);

  function once() {
    clearTimeout(timer);
    if (!pending) return;
    pending = false;
    task();
  }
  compare(once);
}

/** Makes the copies alike and then calls `next`, within the same transaction if there is one. */
function compare(next) {
  const finish = (transaction) => {
    next();
    flush(transaction);
  };
  const transaction = begin();
  if (!transaction) return finish();
  const store = transaction.objectStore(STORE);
  const [keys, values] = [store.getAllKeys(), store.getAll()];
  values.onerror = () => finish();
  values.onsuccess = () => {
    attempt(() => reconcile(store, keys.result.map((key, n) => [key, values.result[n]])));
    answering = agreed = true;
    finish(transaction);
  };
}

/** For each campaign the newer copy wins whole, so what was erased stays erased. */
function reconcile(store, mirrored) {
  const local = grouped(storage.keys().map((key) => [key, storage.get(key)]));
  const copies = grouped(mirrored);
  for (const group of new Set([...local.keys(), ...copies.keys()])) {
    const [here, copy] = [local, copies].map((groups) => groups.get(group) ?? new Map());
    const lead = (here.get(revisionKey(group)) ?? 0) - (copy.get(revisionKey(group)) ?? 0);
    // A `clear()` in the middle of a tap leaves the new revision, but only that tap's keys.
    const newer = lead > 0 ? here : lead < 0 ? copy : new Map([...copy, ...here]);
    write(store, difference(copy, newer));
    if (difference(here, newer).length) replaceGroup(group, newer);
  }
}

function grouped(entries) {
  const groups = new Map();
  for (const [key, value] of entries) {
    const group = groupOf(key);
    if (group) groups.set(group, (groups.get(group) ?? new Map()).set(key, value));
  }
  return groups;
}

function difference(from, to) {
  const keys = [...new Set([...from.keys(), ...to.keys()])];
  return keys.filter((key) => from.get(key) !== to.get(key)).map((key) => [key, to.get(key) ?? null]);
}
