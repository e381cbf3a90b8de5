"""A campaign's name, rule sets, switches and tables."""

from typing import get_args

from wayworn.campaign import Campaign
from wayworn.commands import Configure
from wayworn.core.clock import RoundSeconds
from wayworn.registry import RULE_SETS, clash
from wayworn.settings import Settings
from wayworn.ui.games import own_boxes
from wayworn.ui.kit.controls import Form, finish, submit
from wayworn.ui.kit.forms import Fields, read
from wayworn.ui.kit.widgets import do, hint, show, tap, taps
from wayworn.ui.runtime.app import App
from wayworn.ui.runtime.handlers import Content, dialog, handler
from wayworn.ui.runtime.screen import Dialog

WHO_ROLLS = {False: "The app", True: "The table"}


def _titles() -> dict[str, str]:
    return {name: rules.title for name, rules in RULE_SETS.items()}


def _read(fields: Fields, over: Settings | None = None) -> Configure:
    name, seconds = fields.pop("name"), fields.pop("round_override", "")
    values = over.model_dump() if over else {}
    settings = read(
        Settings, fields, over=values | {"round_override": int(seconds) if seconds else None}
    )
    return read(Configure, {"name": name, "settings": settings})


@dialog("mix")
def mix(app: App, dialog: Dialog) -> Content:
    form = Form(dialog, {"name": "Our campaign"})
    return Content(
        "Your own mix",
        form(
            "start-mix",
            form.text("name", "Name"),
            form.ticks("rules[]", "Rule sets", _titles(), data_change="choose-rules"),
            hint("With none, there is only the journey: time, miles, weather and stores."),
            form.choice("table_rolls", "Who rolls", WHO_ROLLS),
            finish(submit("Start")),
        ),
    )


@handler("start-mix")
def start_mix(app: App, fields: Fields) -> None:
    chosen = _read(fields)
    app.take_up(
        app.repository.create(
            Campaign(name=chosen.name, settings=chosen.settings.for_a_new_campaign())
        )
    )


@dialog("settings")
def settings(app: App, dialog: Dialog) -> Content:
    now = app.campaign.settings
    form = Form(dialog, dict(now) | {"name": app.campaign.name})
    usual = now.but(round_override=None).round_seconds
    rounds = {None: f"As the rules: {usual} s"} | {n: f"{n} s" for n in get_args(RoundSeconds)}
    switches = [
        tap(f"House rules: {RULE_SETS[name].title}", show("options", rules=name))
        for name in now.rules
        if RULE_SETS[name].options
    ]
    return Content(
        "Settings",
        [
            taps(tap("Journey rules", show("journey")), switches),
            form(
                "configure",
                form.text("name", "The campaign's name"),
                form.choice("table_rolls", "Who rolls", WHO_ROLLS),
                form.choice("round_override", "A round lasts", rounds),
                form.ticks("rules[]", "Rule sets", _titles(), data_change="choose-rules"),
                hint("A rule set that is turned off keeps all that was entered for it."),
                finish(submit("Save")),
            ),
        ],
    )


@handler("configure")
def configure(app: App, fields: Fields) -> None:
    app.send(_read(fields, app.campaign.settings))


@dialog("options")
def options(app: App, dialog: Dialog) -> Content:
    rules = RULE_SETS[dialog.args["rules"]]
    assert rules.options
    form = Form(dialog, app.campaign.settings.options_for(rules.options).model_dump())
    return Content(
        rules.title,
        form(
            do("set-options", rules=rules.name),
            own_boxes(app, form, "options", (rules.name,)),
            finish(
                submit("Save"), tap("Back to the defaults", do("set-options", rules=rules.name))
            ),
        ),
    )


@handler("set-options")
def set_options(app: App, fields: Fields) -> None:
    kind, campaign = RULE_SETS[fields.pop("rules")].options, app.campaign
    assert kind
    over = campaign.settings.options_for(kind).model_dump() if fields else {}
    settings = campaign.settings.with_options(read(kind, fields, over=over))
    assert app.dialog
    app.dialog.submitted = frozenset(app.dialog.draft)  # going back to the defaults cancels them
    app.send(Configure(name=campaign.name, settings=settings))
    app.tell("House rules saved." + " These settings are not saved yet." * bool(app.dialog))


@handler("choose-rules")
def choose_rules(app: App, fields: Fields) -> None:
    """Ticking one unticks any that cannot be played with it."""
    assert app.dialog
    ticked, dialog = fields["rules[]"], app.dialog
    new = [
        RULE_SETS[name]
        for name in ticked
        if name not in (dialog.holding(list) or dialog.initial["rules[]"])
    ]

    def clashes(name: str) -> bool:
        return any(clash(name, one.name) for one in new)

    dialog.held = dialog.draft["rules[]"] = [name for name in ticked if not clashes(name)]


@handler("switch")
def switch(app: App, fields: Fields) -> None:
    """Any settings, from a dialog that stays open."""
    settings = read(Settings, fields, over=app.campaign.settings.model_dump())
    app.send(Configure(name=app.campaign.name, settings=settings), stay=True)
