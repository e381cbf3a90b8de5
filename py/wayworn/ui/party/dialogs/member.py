"""Adding and editing a member. Each rule set's `SheetForm` says which fields it needs."""

from typing import Any

import htpy as h
from htpy import Node

from wayworn import registry
from wayworn.commands import AddMembers, EditMember
from wayworn.party.beasts import MOST_GOLD, Animal, Flyer
from wayworn.party.loads import MOST_COINS
from wayworn.party.member import MOST_MEMBERS, Member
from wayworn.ui.games import sheet_forms
from wayworn.ui.journey.finding import at_home_box
from wayworn.ui.kit.beast_fields import CUSTOM
from wayworn.ui.kit.controls import Form, finish, submit
from wayworn.ui.kit.forms import Fields, Wrong, read_over, values_of, whole_number
from wayworn.ui.kit.note_fields import note_fields
from wayworn.ui.kit.units import box_unit, in_box, read_weight
from wayworn.ui.kit.widgets import do, pressed, show, tap
from wayworn.ui.party.riding import mounts
from wayworn.ui.runtime.app import App
from wayworn.ui.runtime.handlers import Content, dialog, handler
from wayworn.ui.runtime.screen import Dialog

KINDS = {"character": "Character", "animal": "Animal", "flyer": "Flyer", "monster": "Monster"}
FOR_ANY_KIND = ("name", "count", "notes")
WHO_ROLLS = {None: "As the campaign", False: "The app", True: "The table"}
# The boxes that hold a weight, and the most that each takes.
WEIGHTS = dict.fromkeys(("carries", "weight"), MOST_COINS) | dict.fromkeys(
    ("sheet.weight", "sheet.species.normal_load", "sheet.species.max_load"), MOST_GOLD
)


class DraftsByKind(dict[str, Fields]):
    pass


def _typical(app: App, kind: str, species: str = CUSTOM) -> Member:
    bestiary = registry.bestiary(app.play.rules)
    return bestiary.typical(bestiary.names[kind][0] if species == CUSTOM else species)


def _subject(app: App, args: Fields) -> Member:
    if "who" in args:
        return app.play.member(int(args["who"]))
    person = Member(name="?", sheet=registry.new_character(app.play.rules))
    blank = person if args["kind"] == "character" else _typical(app, args["kind"])
    return blank.but(name="", group=app.group.id)


def _values(app: App, member: Member) -> Fields:
    values, sheet = values_of(member) | {"count": 1}, member.sheet
    for own in sheet_forms(app, sheet.kind):
        values |= own.values(member)
    if isinstance(sheet, Animal | Flyer):
        known = registry.bestiary(app.play.rules).kind_of(sheet.species.name)
        values["species"] = sheet.species.name if known else CUSTOM
        values["weighed"] = sheet.weight is not None
        values["sheet.load"] = None if values["weighed"] else sheet.load
    return values | {
        name: in_box(app.play.loads, values[name]) for name in WEIGHTS if name in values
    }


@dialog("member")
def member_form(app: App, dialog: Dialog) -> Content:
    member, adding = _subject(app, dialog.args), "who" not in dialog.args
    kind, form = member.sheet.kind, Form(dialog, _values(app, member))
    fields: dict[str, Node] = {}
    for own in sheet_forms(app, kind):
        fields = fields | own.fields(app, form, kind) | fields
    weighed = app.play.uses_loads and kind != "monster"
    if weighed:
        unit = box_unit(app.play.loads, "coins or lb")
        fields["carries"] = form.text("carries", f"Carries ({unit})", "half")
    if kind == "character" and (choices := mounts(app)):
        fields["rides"] = form.choice("rides", "Rides", choices)
    since, rare = form.mark(), dict[str, Node]()
    for own in sheet_forms(app, kind):
        rare |= own.rare_fields(app, form, kind)
    if kind == "character":
        rare["at-home"] = at_home_box(app, form)
    groups = {group.id: group.name for group in app.campaign.groups}
    return Content(
        "Add to the party" if adding else f"Edit {member.name}",
        [
            adding and _kinds(app, kind),
            form(
                "save-member",
                form.text("name", "Name", "most" if adding else "wide", autofocus=adding),
                adding and form.number("count", "How many"),
                list(fields.values()),
                form.fold(
                    since,
                    "More",
                    [field for name, field in rare.items() if name not in fields],
                    weighed
                    and kind == "character"
                    and form.text(
                        "weight",
                        "Own weight, to a mount",
                        "half",
                        placeholder=app.play.loads.in_words(app.play.figures.rider_coins),
                    ),
                    form.choice("table_rolls", "Who rolls", WHO_ROLLS),
                    len(groups) > 1 and form.choice("group", "Group", groups),
                    kind != "monster" and form.tick("food.needed", "Needs food"),
                    kind != "monster" and form.tick("water.needed", "Needs water"),
                    note_fields(app, form, member, "Notes"),
                ),
                finish(
                    submit("Add" if adding else "Save"),
                    adding and submit("Add, then another", "save-member?stay=yes", ""),
                ),
            ),
        ],
    )


def _kinds(app: App, chosen: str) -> Node:
    rules = app.play.rules
    kinds = [kind for kind in KINDS if registry.covers(rules, kind)]
    tabs = [
        tap(
            KINDS[kind],
            show("foes", instead=1) if kind == "monster" else do("member-kind", kind=kind),
            aria_pressed=pressed(kind == chosen),
        )
        for kind in kinds
    ]
    return h.div(".groups")[len(tabs) > 1 and tabs, tap("Paste…", show("paste", instead=1))]


@handler("member-kind")
def choose_kind(app: App, fields: Fields) -> None:
    """What was typed for another kind is there again on coming back to it."""
    assert app.dialog
    dialog = app.dialog
    drafts = dialog.held = dialog.holding(DraftsByKind) or DraftsByKind()
    drafts[dialog.args["kind"]] = dialog.draft
    shared = {name: dialog.draft[name] for name in FOR_ANY_KIND if name in dialog.draft}
    dialog.args["kind"] = fields["kind"]
    dialog.draft = drafts.get(fields["kind"], {}) | shared


@handler("pick-species")
def pick_species(app: App, fields: Fields) -> None:
    assert app.dialog
    if fields["species"] == CUSTOM:
        app.dialog.draft["sheet.species.name"] = ""
        return
    chosen = _values(
        app, _typical(app, _subject(app, app.dialog.args).sheet.kind, fields["species"])
    )
    filled = ("sheet.species.",) if "who" in app.dialog.args else ("sheet.species.", "max_hp", "ac")
    draft = {name: typed for name, typed in app.dialog.draft.items() if not name.startswith(filled)}
    app.dialog.draft = draft | {
        name + "*" * isinstance(value, tuple): value
        for name, value in chosen.items()
        if name.startswith(filled) and name not in ("activity", "sheet.species.parts")
    }


def _band_or_weight(was: Animal | Flyer, fields: Fields, errors: dict[str, str]) -> None:
    """A weight decides the band, so choosing a band clears an old weight."""
    band, weight = fields.pop("sheet.load", ""), fields.get("sheet.weight", "").strip()
    if not band:
        return
    fields["sheet.load"] = band
    if weight == str(was.weight):
        fields["sheet.weight"] = ""
    elif weight and (was.weight is not None or band != was.load):
        errors["sheet.weight"] = "Choose a load or give its weight, but not both."


def _read_weights(app: App, subject: Member, fields: Fields, errors: dict[str, str]) -> None:
    was = values_of(subject)
    for name, most in WEIGHTS.items():
        try:
            if fields.get(name, "").strip():
                fields[name] = str(read_weight(app.play.loads, fields[name], was[name] or 0, most))
        except ValueError as error:
            errors[name] = str(error)
            del fields[name]


def _read_member(app: App, subject: Member, fields: Fields) -> Member:
    """Gathers every wrong field before it gives up."""
    errors: dict[str, str] = {}
    fields, sheet = dict(fields), subject.sheet
    chosen = fields.pop("species", CUSTOM)
    _read_weights(app, subject, fields, errors)
    if isinstance(sheet, Animal | Flyer):
        _band_or_weight(sheet, fields, errors)
        if chosen not in (CUSTOM, sheet.species.name):
            # Figures that this form does not show go with the old species.
            fields["sheet.species.parts"] = []
    for own in sheet_forms(app, subject.sheet.kind):
        try:
            own.read_boxes(subject, fields)
        except Wrong as wrong:
            errors |= wrong.errors
    try:
        member = read_over(subject, fields)
    except Wrong as wrong:
        raise Wrong(errors | wrong.errors) from wrong
    if errors:
        raise Wrong(errors)
    return member


@handler("save-member")
def save_member(app: App, fields: Fields) -> None:
    assert app.dialog
    subject, stay = _subject(app, app.dialog.args), bool(fields.pop("stay", False))
    if "who" in app.dialog.args:
        app.send(EditMember(member=_read_member(app, subject, fields)))
        return
    # Only a name is required, so a box that was emptied keeps its usual value.
    needed = ("name", "sheet.species.name")
    given = {
        name: typed
        for name, typed in fields.items()
        if isinstance(typed, list) or typed.strip() or name in needed
    }
    count = whole_number({"count": 1} | given, "count", 1, MOST_MEMBERS)
    given.pop("count", None)
    member = _read_member(app, subject, given)
    app.send(AddMembers(members=(member,), count=count), stay=stay)
    if stay:
        app.tell(f"{member.name} has joined.")


@handler("amend")
def amend(app: App, fields: Fields) -> None:
    member, stay = app.play.member(int(fields.pop("who"))), bool(fields.pop("stay", False))
    app.send(EditMember(member=read_over(member, fields)), stay=stay)


def amend_list(app: App, who: int, path: str, value: Any) -> None:
    """For the lists on a dialog, which are edited an item at a time."""
    amend(app, {"who": who, path: value, "stay": True})
