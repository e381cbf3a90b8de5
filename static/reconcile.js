// Decides, for each campaign, between localStorage and the mirror.
import { attempt, difference, groupOf, partedKey, replaceGroup, revisionKey, storage } from "./storage.js";

const revisionOf = (items, group) => Number(items.get(revisionKey(group)) ?? 0);
const headOf = (items, group) => items.get(`wayworn:${group}:head`);

/** Mends localStorage, and gives the changes that the mirror needs. */
export function reconcile(mirrored) {
  const local = grouped(storage.keys().map((key) => [key, storage.get(key)]));
  const copies = grouped(mirrored);
  const cleared = !local.get("prefs")?.has(revisionKey("prefs"));
  const changes = [];
  const settle = (group, here, copy, kept) => {
    changes.push(...difference(copy, kept));
    if (difference(here, kept).length) replaceGroup(group, kept);
  };
  for (const group of new Set([...local.keys(), ...copies.keys()])) {
    const [here, copy] = [local, copies].map((groups) => groups.get(group) ?? new Map());
    if (haveParted(group, here, copy)) {
      const [id, items] = setAside(group, copy);
      if (!local.has(id) && !copies.has(id)) settle(id, new Map(), new Map(), items);
      settle(group, here, copy, here);
    } else {
      settle(group, here, copy, numbered(group, newer(group, here, copy, cleared)));
    }
  }
  return changes;
}

/** The newer copy wins whole, so what was erased stays erased. */
function newer(group, here, copy, cleared) {
  const lead = revisionOf(here, group) - revisionOf(copy, group);
  if (lead) return lead > 0 ? here : copy;
  // Format 1's build writes and erases without touching the revision. But a `clear()` in the
  // middle of a tap also leaves the new revision, with only that tap's keys.
  return cleared || !revisionOf(here, group) ? new Map([...copy, ...here]) : here;
}

/** A revision that stays behind is what tells an erased campaign from a cleared one. */
function numbered(group, items) {
  const key = revisionKey(group);
  if (!items.has(key)) attempt(() => localStorage.setItem(key, "1"));
  return items.has(key) || !localStorage.getItem(key) ? items : new Map([...items, [key, "1"]]);
}

/** Whether each copy has play that the other never saw. */
function haveParted(group, here, copy) {
  const parted = localStorage.getItem(partedKey(group));
  const bothMoved = parted && [here, copy].every((items) => revisionOf(items, group) > Number(parted));
  const erased = here.size <= 1;
  return bothMoved && !erased && headOf(copy, group) && headOf(copy, group) !== headOf(here, group);
}

/** As a campaign of its own, marked for saves/repository.py. A second try gives the same id. */
function setAside(group, items) {
  const id = (BigInt(`0x${group}`) ^ BigInt(revisionOf(items, group))).toString(16).padStart(12, "0");
  const moved = [...items].map(([key, value]) => [key.replace(group, id), value]);
  return [id, new Map([...moved, [`wayworn:${id}:rescued`, group]])];
}

function grouped(entries) {
  const groups = new Map();
  for (const [key, value] of entries) {
    const group = groupOf(key);
    if (group) groups.set(group, (groups.get(group) ?? new Map()).set(key, value));
  }
  return groups;
}

/** Once the mirror has taken the changes. */
export function forgetPartings() {
  const keys = Object.keys(localStorage).filter((key) => key.startsWith(partedKey("")));
  for (const key of keys) localStorage.removeItem(key);
}
