"""Taps, long advances, forecasts and memory, in the real page."""

from contextlib import contextmanager
from statistics import median

from tests.bench.parties import party, stored, with_a_long_journal
from tests.browser.hosting import wait_until_ready
from tests.browser.table import Table
from wayworn.commands import SetRoute
from wayworn.engine import apply
from wayworn.world.route import Leg

# From the click to the first task after the next frame, or to the end of a progress bar.
TIME = """async ([button, times]) => {
  const spans = [];
  for (let n = 0; n < times; n++) {
    await new Promise((done) => setTimeout(done, 30));
    const frame = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
    const [began, painted] = [performance.now(), frame()];
    button.click();
    await painted;
    while (document.querySelector("dialog progress")) await frame();
    spans.push(performance.now() - began);
  }
  return spans;
}"""
UNTIL = """async ([button, selector]) => {
  const began = performance.now();
  button.click();
  do await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  while (!document.querySelector(`dialog ${selector}`));
  return performance.now() - began;
}"""
WATCH_WASM = """for (const name of ["instantiate", "instantiateStreaming"]) {
  const real = WebAssembly[name];
  WebAssembly[name] = async (source, imports) => {
    const made = await real(source, imports);
    const memories = [imports?.env?.memory, ...Object.values((made.instance ?? made).exports)];
    window.wasm ??= memories.find((each) => each instanceof WebAssembly.Memory);
    return made;
  };
}"""
# The app would otherwise mend localStorage from the last party's copy in IndexedDB.
STORE = """async (items) => {
  for (const { name } of await indexedDB.databases()) {
    await new Promise((done) => (indexedDB.deleteDatabase(name).onsuccess = done));
  }
  localStorage.clear();
  Object.assign(localStorage, items);
}"""
PLAY_ON = """(taps) => {
  const names = ["March", "+1 turn", "+1 turn", "Undo", "Rest", "+1 hour", "Camp", "+1 turn"];
  for (let n = 0; n < taps; n++) {
    const buttons = [...document.querySelectorAll("#dock button")];
    const button = buttons.find((each) => (each.ariaLabel ?? each.textContent) === names[n % 8]);
    button.click();
  }
}"""


@contextmanager
def seated(context, url, campaign, throttle=1):
    """Takes a campaign, or the contents of localStorage."""
    page = context.new_page()
    page.add_init_script(WATCH_WASM)
    page.goto(url + "licences.txt")
    page.evaluate(STORE, campaign if isinstance(campaign, dict) else stored(campaign))
    page.goto(url)
    wait_until_ready(page)
    page.wait_for_timeout(1500)  # for the dialogs to load
    context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": throttle})
    yield Table(page)
    page.close()


def _time(table, name, times=1):
    return table.page.evaluate(TIME, [table.button(name).element_handle(), times])


def _moving_the_clock(table, button):
    """For a button that does not repeat: a quick second tap would do nothing, and look fast."""
    table.page.wait_for_timeout(450)
    clock = table.page.get_by_role("timer", name="Game time")
    before = clock.inner_text()
    (span,) = table.page.evaluate(TIME, [button.element_handle(), 1])
    assert clock.inner_text() != before
    return span


def _row(what, milliseconds, most):
    return what, f"{milliseconds:.0f} ms", f"{most} ms", milliseconds <= most


def taps(context, url):
    for people, animals, throttle, most in ((8, 4, 1, 50), (8, 4, 4, 150), (80, 40, 1, 200)):
        for activity, step in (("march", "+1 turn"), ("fight", "+1 round")):
            with seated(context, url, party(people, animals, activity), throttle) as table:
                spans = _time(table, step, 30)
            slowed = f", CPU slowed {throttle} times" if throttle > 1 else ""
            what = f"Tap to paint, {people + animals} members, {activity}{slowed}"
            yield _row(what, median(spans), most)


def risky_taps(context, url):
    """With a risk on the buttons, whose odds are worked out for each paint."""
    with seated(context, url, party(8, 4, "exert")) as table:
        table.spend(55, "minutes", "Exert")
        # Outside a fight, only its key passes a round.
        spans = [_moving_the_clock(table, table.page.locator("[data-key=r]")) for _ in range(4)]
        yield _row("Tap to paint, 12 members, checks due", median(spans), 50)
    mix = ("die-hard", "travel-points", "animals")
    with seated(context, url, party(8, 4, "march", rules=mix)) as table:
        names = ("Forest", "Forest", "Camp") * 5
        spans = [_moving_the_clock(table, table.button(name)) for name in names]
        yield _row("Tap to paint, 12 members, hexes in a three-way mix", median(spans), 50)


def long_work(context, url):
    with seated(context, url, party(8, 4, "rest")) as table:
        table.tap("Time…").fill({"How many": 30, "Of what": "days"})
        yield _row("30 days of rest, 12 members", *_time(table, "Pass the time"), 1000)
        table.at("Day 31 06:00")
    # The animals tire in the first hours, and those on foot soon check CON every turn.
    with seated(context, url, party(8, 4, "forced-march", "rugged", "heavy")) as table:
        table.tap("Odds").fill({"How many": 1, "Of what": "hours"}).sees("1 more hour")
        table.fill({"How many": 12})
        yield _row("Forecast, 12 members over 12 hours", *_time(table, "Work it out"), 1000)
        table.sees("12 more hours", "dead")


def journeys(context, url):
    route = [Leg(land=land, miles=90) for land in ("plains", "road", "plains", "road")]
    campaign, _ = apply(party(8, 4, "rest", food=360), SetRoute(route=route))
    with seated(context, url, campaign) as table:
        first = table.page.evaluate(UNTIL, [table.button("Route").element_handle(), ".verdict"])
        yield _row("A 30-day plan's first sentence, 12 members with loads", first, 1000)
        table.sees("Arrives on day 3")
    with seated(context, url, with_a_long_journal(60_000)) as table:
        opened = table.page.evaluate(UNTIL, [table.button("Journal").element_handle(), ".day"])
        yield _row("The journal by day, opened at 60,000 entries", opened, 200)


def memory(context, url):
    with seated(context, url, party(8, 4, "rest")) as table:
        session, used = context.new_cdp_session(table.page), []
        for hundreds in (5, 45):
            for _ in range(hundreds):
                table.page.evaluate(PLAY_ON, 100)
            session.send("HeapProfiler.collectGarbage")
            heap = session.send("Runtime.getHeapUsage")["usedSize"]
            used.append((heap, table.page.evaluate("wasm.buffer.byteLength")))
    for what, before, after in zip(("JavaScript heap", "Python's memory"), *used, strict=True):
        measured = f"{before / 1e6:.1f} to {after / 1e6:.1f} MB, {after / before:.2f} times"
        yield f"{what}, 500 to 5,000 taps", measured, "1.2 times", after <= 1.2 * before
