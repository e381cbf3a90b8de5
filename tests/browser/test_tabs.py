"""Two real tabs, each with its own process and its own cache of localStorage."""

from playwright.sync_api import expect

from tests.browser.shell_steps import button

# At agreed instants, so that the two tabs' taps truly coincide.
TAP_FROM = """(control, start) => {
  for (let n = 0; n < 10; n++) setTimeout(() => control.click(), start + 150 * n - Date.now());
}"""
# The tap holds on just before its first write, as a long one would.
SLOW_TAP = """(control) => {
  const write = Storage.prototype.setItem;
  Storage.prototype.setItem = function (key, value) {
    if (key.includes(":u:")) {
      Storage.prototype.setItem = write;
      console.log("busy");
      for (const until = Date.now() + 1500; Date.now() < until; );
    }
    write.call(this, key, value);
  };
  setTimeout(() => control.click());
}"""
FIFTY_TAPS = "(control) => { for (let n = 0; n < 50; n++) control.click() }"


def test_rapid_and_simultaneous_taps_all_count(table, server):
    # Nobody tires in this game, so no roll can stop a long fight.
    button(table.tap("Sample for Any game", "Fight").page, "+1 round").evaluate(FIFTY_TAPS)
    other = table.at("Day 1 06:50").new_tab(server.url)
    start = table.page.evaluate("Date.now() + 500")
    for tab in (table, other):
        button(tab.page, "+1 round").evaluate(TAP_FROM, start)
    table.at("Day 1 07:10")
    button(other.at("Day 1 07:10").page, "+1 round").evaluate(FIFTY_TAPS)
    table.at("Day 1 08:00")


def test_a_note_added_during_the_other_tabs_long_tap_is_kept_once(table, server):
    other = table.tap("Try a sample party").new_tab(server.url)
    add = other.tap("Journal", "Add a note").fill({"For the journal": "The ford"}).button("Add the")
    with table.page.expect_console_message(lambda message: message.text == "busy"):
        button(table.page, "+1 hour").evaluate(SLOW_TAP)
    add.evaluate("(control) => { control.click(); control.click() }")
    other.at("Day 1 07:00")
    table.sees("The ford").tap("Journal").sees("The ford")
    notes = table.live.locator(".journal").get_by_text("The ford")
    expect(notes).to_have_count(1)


def test_each_tab_reloads_into_its_own_campaign_and_all_hide_secrets(table, server):
    other = table.tap("Try a sample party", "+1 turn").new_tab(server.url)
    other.tap("Menu", "Campaigns", "Sample for Travel Points", "+1 hour").at("Day 1 07:00")
    table.reload().at("Day 1 06:10").tap("Odds")
    other.tap("Menu", "Hide secrets")
    expect(
        table.sees("What if we press on?").tap("Close").button("Secrets are hidden")
    ).to_be_visible()
