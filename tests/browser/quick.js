// Takes steps as a referee would, from inside the page. Gives the step that could not be taken.
async ({ steps, patience }) => {
  const live = () => document.querySelector("dialog") ?? document.getElementById("app");
  const all = (selector, root = live()) => [...root.querySelectorAll(selector)];
  const words = (text) => text.replace(/\s+/g, " ").trim();
  const name = (one) => words(one.ariaLabel ?? (one.innerText || one.textContent));
  const shown = (one) => one.checkVisibility();
  const row = (who) => all(".member", document).find((one) => one.querySelector(".name").textContent === who);

  // As for a finger, it must be on show, enabled and uncovered.
  function reach(control) {
    const uncovered = () => {
      const { x, y, width, height } = control.getBoundingClientRect();
      return control.contains(document.elementFromPoint(x + width / 2, y + height / 2));
    };
    if (!control || control.disabled || control.readOnly) return false;
    dispatchEvent(new Event("input")); // lowers the double-tap shield
    if (!uncovered()) control.scrollIntoView({ block: "center" });
    if (!uncovered()) return false;
    control.focus({ preventScroll: true });
    return true;
  }

  let awaited = false; // Beside another tab, a tap waits its turn.
  const { paint } = page;
  page.paint = (...given) => ((awaited = false), paint(...given));

  function press(control) {
    if (!reach(control)) return false;
    awaited = control.matches("[data-do], form [type=submit]");
    control.click();
    return true;
  }

  function enter(control, value) {
    if (control?.type === "checkbox") return control.checked === value || (press(control) && control.checked === value);
    if (!reach(control)) return false;
    if (control.options) {
      const option = [...control.options].find(({ label }) => label === value);
      if (!option) return false;
      option.selected = true;
      for (const type of ["input", "change"]) control.dispatchEvent(new Event(type, { bubbles: true }));
      return true;
    }
    control.select();
    return document.execCommand("insertText", false, value);
  }

  const STEPS = {
    tap(wanted) {
      const near = all("button").filter((one) => name(one).includes(wanted));
      near[0]?.closest(".house-rules:not([open])")?.querySelector("summary").click();
      return press(near.filter(shown).find((one) => name(one) === wanted) ?? near.find(shown));
    },
    fill(wanted, value) {
      const controls = all("input:not([type=hidden]), select, textarea");
      const title = (one) => one.closest("label")?.querySelector(":scope > span")?.textContent;
      const label = (one) => one.ariaLabel ?? one.labels[0]?.textContent ?? "";
      const exact = controls.find((one) => title(one) === wanted);
      return enter(exact ?? controls.find((one) => label(one).includes(wanted)), value);
    },
    roll(...faces) {
      const boxes = all("input").filter((one) => one.type === "text");
      return boxes.length === faces.length && boxes.every((box, n) => enter(box, faces[n]));
    },
    unfold: (title) => press(all("summary").find((one) => one.textContent.includes(title))),
    sees: (text) => words(live().textContent).includes(text),
    shows: (who, text) => words(row(who)?.textContent ?? "").includes(text),
  };

  const isBusy = () => awaited || document.querySelector("#dialog-long-tap");
  async function until(done) {
    for (const since = Date.now(); isBusy() || !done(); ) {
      if (Date.now() - since > patience * (isBusy() ? 4 : 1)) return false;
      await new Promise((wake) => setTimeout(wake, 20));
    }
    return true;
  }

  try {
    for (const [kind, ...given] of steps) {
      if (!(await until(() => STEPS[kind](...given)))) return [kind, ...given];
    }
    return (await until(() => true)) ? null : steps.at(-1);
  } finally {
    page.paint = paint;
  }
}
