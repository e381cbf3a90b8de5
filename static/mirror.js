// A second copy of the saves, in IndexedDB. Browsers put off writing localStorage to disk, it is
// small, and any page on this host can clear it. A transaction is also the lock between tabs.
import { forgetPartings, reconcile } from "./reconcile.js";
import { attempt, groupOf, hasOverflow, mirror, takeChanges } from "./storage.js";

const STORE = "saves";
const START_PATIENCE_MS = 2_000;
const LOCK_PATIENCE_MS = 10_000;
const FIRST_RETRY_MS = 1_000;
const LONGEST_RETRY_MS = 15_000;

// Taken now, because python.js goes on to replace the global with a fake.
const factory = attempt(() => indexedDB);
let database;
let answering = false; // play never waits on a database that is blocked or stuck
let witness; // a key that only someone else's clearing would remove
let unconfirmed = false; // play that localStorage had no room for is not yet in the mirror
let latest; // transaction that was given changes
let retry;
let pause = FIRST_RETRY_MS;

const tell = (news) => dispatchEvent(new Event(`wayworn:${news}`));

/** Resolves once localStorage is mended, or plainly will not be soon. */
export const mended = new Promise((done) => {
  setTimeout(done, START_PATIENCE_MS);
  mend(done);
});

/** Connects if need be, and compares. It is repeated until a comparison has been written. */
function mend(done = () => {}) {
  mendLater();
  const compared = () => {
    done();
    if (mirror.agreed) tell("mended");
  };
  if (database) return compare(compared);
  const request = attempt(() => factory.open("wayworn", 1));
  if (!request) return done();
  request.onupgradeneeded = () => request.result.createObjectStore(STORE);
  request.onerror = () => done();
  request.onsuccess = ({ target: { result } }) => {
    if (database) return result.close(); // a later request has overtaken this one
    database = result;
    database.onversionchange = () => result.close();
    compare(compared);
  };
}

function mendLater() {
  if (retry) return;
  retry = setTimeout(() => {
    retry = undefined;
    pause = Math.min(2 * pause, LONGEST_RETRY_MS);
    mend();
  }, pause);
}

function begin() {
  const transaction = attempt(() => database.transaction(STORE, "readwrite", { durability: "strict" }));
  if (transaction) {
    transaction.onabort = () => {
      // Engines differ in what they call a full disk, so any error counts.
      if (transaction.error) tell("full");
      failed();
    };
    return transaction;
  }
  // Safari drops the connection of a page that has been in the background.
  const wasAnswering = answering;
  answering = false;
  database = undefined;
  failed();
  if (wasAnswering) mend();
}

function failed() {
  doubt();
  mendLater();
  setFailing(true);
}

function setFailing(failing) {
  if (failing === mirror.failing) return;
  mirror.failing = failing;
  tell("mended");
}

export const isAnswering = () => answering;

/** Whether play that was taken for saved is in this page alone. */
export const isUnkept = () => mirror.failing && unconfirmed && hasOverflow();

/** Has the copies compared before anything more is written. */
export function doubt() {
  mirror.agreed = false;
}

export function needsMending() {
  // The page that clears localStorage gets no event.
  if (witness && attempt(() => localStorage.getItem(witness)) === null) doubt();
  return !mirror.agreed;
}

/** Copies what has been written since the last call. */
export function flush(transaction) {
  const changes = attempt(takeChanges) ?? new Map();
  if (!changes.size && !transaction) return;
  witness = attempt(() => Object.keys(localStorage).find(groupOf));
  unconfirmed ||= changes.size > 0 && hasOverflow();
  // Unread, the mirror may hold newer play. The next comparison brings it up to date.
  if (!mirror.agreed) return mendLater();
  if (!(transaction ??= begin())) return;
  try {
    write(transaction, changes);
    (latest = transaction).oncomplete = () => written(transaction);
    transaction.commit?.(); // without waiting for this page to be idle again
  } catch {
    attempt(() => transaction.abort());
    failed();
  }
  // No storage event tells other tabs of what localStorage never held.
  if (changes.size && hasOverflow()) tell("overflowed");
}

function write(transaction, changes) {
  const store = transaction.objectStore(STORE);
  for (const [key, value] of changes) {
    if (value === null) store.delete(key);
    else store.put(value, key);
  }
}

function written(transaction) {
  if (transaction !== latest || !mirror.agreed) return;
  unconfirmed = false;
  clearTimeout(retry);
  [retry, pause] = [undefined, FIRST_RETRY_MS];
  attempt(forgetPartings);
  setFailing(false);
}

/** Runs `task` once, while no other tab can, on storage that holds all that they have written. */
export function exclusively(task) {
  let pending = true;
  const timer = setTimeout(() => {
    answering = false; // a frozen tab may have the lock
    failed();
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
  values.onerror = () => {
    doubt();
    finish();
  };
  values.onsuccess = () => {
    const changes = attempt(() => reconcile(keys.result.map((key, n) => [key, values.result[n]])));
    answering = true;
    try {
      write(transaction, changes ?? []);
      mirror.agreed = true;
    } catch {
      attempt(() => transaction.abort());
      doubt();
    }
    finish(transaction);
  };
}
