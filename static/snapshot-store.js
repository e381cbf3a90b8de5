// Where the snapshot is kept. It is only ever a nicety: any of it may be lost at any time.
// The build defines SNAPSHOT_ID, a hash of all that goes into a snapshot.

const SITE = new URL("..", import.meta.url);
// The service worker drops this cache at each update, as it does any that is not in its build.
export const CACHE = `wayworn:${SITE.pathname}:snapshot`;
const url = (name) => new URL(`${name}-${SNAPSHOT_ID}`, SITE);

const MEGABYTE = 1 << 20;
// Enough for a snapshot, and as much again for saves and updates.
const ROOM_MEGABYTES = 100;
const MOST_TRIES = 3;
const DAY_MS = 86_400_000;

/** Fletcher's, over words. A cryptographic hash would cost much of what a snapshot saves. */
function checksum(bytes) {
  const words = new Int32Array(bytes.buffer, bytes.byteOffset, bytes.length >> 2);
  let [sum, sums] = [bytes.length, 0];
  for (let n = 0; n < words.length; n++) {
    sum = (sum + words[n]) | 0;
    sums = (sums + sum) | 0;
  }
  return `${sum} ${sums}`;
}

const match = async (name) => caches.match(url(name), { cacheName: CACHE });

export const isKept = async () => Boolean(await match("snapshot"));

/** This build's, if there is one. Its `bytes` are a promise, which rejects if they are damaged. */
export async function find() {
  const response = await match("snapshot").catch(() => undefined);
  if (!response) return undefined;
  const { sum, layout } = JSON.parse(response.headers.get("About"));
  const bytes = response.arrayBuffer().then((buffer) => {
    const read = new Uint8Array(buffer);
    if (checksum(read) !== sum) throw new Error("The snapshot is damaged.");
    return read;
  });
  bytes.catch(() => {}); // Whoever waits for them is told. The page need not be.
  return { bytes, layout };
}

export async function keep({ bytes, layout }) {
  const headers = { About: JSON.stringify({ sum: checksum(bytes), layout }) };
  await (await caches.open(CACHE)).put(url("snapshot"), new Response(bytes, { headers }));
}

/** Frees its room, and says whether there was one. The count of tries stays. */
export async function discard() {
  try {
    if (!(await caches.has(CACHE))) return false;
    const cache = await caches.open(CACHE);
    await cache.delete(url("ballast")); // A page may have closed while it was trying the room.
    return await cache.delete(url("snapshot"));
  } catch {
    return false;
  }
}

/** Counts a try before it begins, since a device that is short of memory may not see it end. */
export async function mayTry() {
  const { tries, at } = (await (await match("tries"))?.json()) ?? { tries: 0 };
  if (tries >= MOST_TRIES && Math.abs(Date.now() - at) < DAY_MS) return false;
  await caches.delete(CACHE); // and with it whatever another build has left
  const counted = JSON.stringify({ tries: tries + 1, at: Date.now() });
  await (await caches.open(CACHE)).put(url("tries"), new Response(counted));
  return true;
}

/** Browsers overstate their quota, to hide the size of the disk, so the room is tried as well. */
export async function hasRoom() {
  const { quota = Infinity, usage = 0 } = (await navigator.storage?.estimate?.()) ?? {};
  if (quota - usage < ROOM_MEGABYTES * MEGABYTE) return false;
  const cache = await caches.open(CACHE);
  const ballast = new Blob(Array(ROOM_MEGABYTES).fill(new Blob([new Uint8Array(MEGABYTE)])));
  const fitted = await cache.put(url("ballast"), new Response(ballast)).then(() => true, () => false);
  await cache.delete(url("ballast"));
  return fitted;
}
