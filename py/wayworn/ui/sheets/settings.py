"""A campaign's name, rule sets, switches and tables."""

from typing import get_args

from wayworn.campaign import Campaign, Settings
from wayworn.clock import RoundSeconds
from wayworn.commands import Configure
from wayworn.registry import RULE_SETS
from wayworn.ui.cards import cards
from wayworn.ui.controls import Form, finish, submit
from wayworn.ui.desk import Desk
from wayworn.ui.forms import Fields, read
from wayworn.ui.routes import Dialog, action, sheet
from wayworn.ui.screen import Sheet
from wayworn.ui.widgets import do, hint, show, tap, taps

TITLES = {name: rules.title for name, rules in RULE_SETS.items()}
WHO_ROLLS = {False: "The app", True: "The table"}


def _read(fields: Fields, over: Settings | None = None) -> Configure:
    name, seconds = fields.pop("name"), fields.pop("round_override", "")
    values = over.model_dump() if over else {}
    settings = read(
        Settings, fields, over=values | {"round_override": int(seconds) if seconds else None}
    )
    return read(Configure, {"name": name, "settings": settings})


@sheet("mix")
def mix(desk: Desk, sheet: Sheet) -> Dialog:
    form = Form(sheet, {"name": "Our campaign"})
    return Dialog(
        "Your own mix",
        form(
            "start-mix",
            form.text("name", "Name"),
            form.ticks("rules[]", "Rule sets", TITLES),
            form.choice("table_rolls", "Who rolls", WHO_ROLLS),
            finish(submit("Start")),
        ),
    )


@action("start-mix")
def start_mix(desk: Desk, fields: Fields) -> None:
    chosen = _read(fields)
    desk.take_up(desk.shelf.create(Campaign(name=chosen.name, settings=chosen.settings)))


@sheet("settings")
def settings(desk: Desk, sheet: Sheet) -> Dialog:
    now = desk.campaign.settings
    form = Form(sheet, dict(now) | {"name": desk.campaign.name})
    usual = now.but(round_override=None).round_seconds
    rounds = {None: f"As the rules: {usual} s"} | {n: f"{n} s" for n in get_args(RoundSeconds)}
    switches = [
        tap(f"House rules: {TITLES[name]}", show("options", rules=name))
        for name in now.rules
        if RULE_SETS[name].options
    ]
    return Dialog(
        "Settings",
        [
            taps(switches),
            form(
                "configure",
                form.text("name", "The campaign's name"),
                form.choice("table_rolls", "Who rolls", WHO_ROLLS),
                form.choice("round_override", "A round lasts", rounds),
                form.ticks("rules[]", "Rule sets", TITLES),
                hint("A rule set that is turned off keeps all that was entered for it."),
                finish(submit("Save")),
            ),
        ],
    )


@action("configure")
def configure(desk: Desk, fields: Fields) -> None:
    desk.send(_read(fields, desk.campaign.settings))


@sheet("options")
def options(desk: Desk, sheet: Sheet) -> Dialog:
    rules = RULE_SETS[sheet.args["rules"]]
    assert rules.options
    form = Form(sheet, desk.campaign.settings.options_for(rules.options).model_dump())
    return Dialog(
        rules.title,
        form(
            do("set-options", rules=rules.name),
            [card.option_fields(desk, form) for card in cards((rules.name,))],
            finish(
                submit("Save"), tap("Back to the defaults", do("set-options", rules=rules.name))
            ),
        ),
    )


@action("set-options")
def set_options(desk: Desk, fields: Fields) -> None:
    kind, campaign = RULE_SETS[fields.pop("rules")].options, desk.campaign
    assert kind
    over = campaign.settings.options_for(kind).model_dump() if fields else {}
    settings = campaign.settings.with_options(read(kind, fields, over=over))
    assert desk.sheet
    desk.sheet.submitted = frozenset(desk.sheet.draft)  # going back to the defaults cancels them
    desk.send(Configure(name=campaign.name, settings=settings))
    desk.tell("House rules saved." + " These settings are not saved yet." * bool(desk.sheet))
