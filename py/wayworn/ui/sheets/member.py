"""Adding and editing a member. Each rule set's card says which fields it needs."""

import re
from typing import Any

import htpy as h
from htpy import Node

from wayworn import registry
from wayworn.commands import AddMembers, EditMember
from wayworn.party.beasts import Animal, Flyer
from wayworn.party.member import MOST_MEMBERS, Member
from wayworn.party.people import Character, read_strength
from wayworn.rules.animals.species import FLYING, LAND, flying_species, land_species, usual_vitals
from wayworn.ui.cards import cards
from wayworn.ui.cards.beast_fields import CUSTOM
from wayworn.ui.controls import Form, finish, submit
from wayworn.ui.desk import Desk
from wayworn.ui.forms import Fields, Wrong, flatten, read, whole_number
from wayworn.ui.routes import Dialog, action, sheet
from wayworn.ui.screen import Sheet
from wayworn.ui.widgets import do, pressed, show, tap

KINDS = {"character": "Character", "animal": "Animal", "flyer": "Flyer", "monster": "Monster"}
FIRST_SPECIES = {"animal": "Horse, light war", "flyer": "Griffon"}
FOR_ANY_KIND = ("name", "count", "notes")
WHO_ROLLS = {None: "As the campaign", False: "The app", True: "The table"}


def _of_species(kind: str, name: str) -> Member:
    name = FIRST_SPECIES[kind] if name == CUSTOM else name
    hp, ac = usual_vitals(name)
    beast = (
        Animal(species=land_species(name))
        if kind == "animal"
        else Flyer(species=flying_species(name))
    )
    return Member(name=name, sheet=beast, max_hp=hp, ac=ac)


def _subject(desk: Desk, args: Fields) -> Member:
    if "who" in args:
        return desk.play.member(int(args["who"]))
    if args["kind"] in FIRST_SPECIES:
        blank = _of_species(args["kind"], FIRST_SPECIES[args["kind"]])
    else:
        blank = Member(name="?", sheet=Character())
    return blank.but(name="", group=desk.group.id)


def _dump(member: Member) -> dict[str, Any]:
    return member.model_dump(exclude={"tracks"})


def _values(member: Member) -> Fields:
    values, own = flatten(_dump(member)) | {"count": 1}, member.sheet
    if isinstance(own, Character):
        values["strength"] = own.scores.written_strength
        values["spells"] = "\n".join(f"{spell.level} {spell.name}" for spell in own.spells)
    elif isinstance(own, Animal | Flyer):
        values["species"] = own.species.name if own.species.name in LAND | FLYING else CUSTOM
        values["weighed"] = own.weight is not None
        values["sheet.load"] = None if values["weighed"] else own.load
    return values


@sheet("member")
def member_form(desk: Desk, sheet: Sheet) -> Dialog:
    member, adding = _subject(desk, sheet.args), "who" not in sheet.args
    kind, form = member.sheet.kind, Form(sheet, _values(member))
    fields: dict[str, Node] = {}
    for card in cards(desk.play.rules, kind):
        fields = fields | card.sheet_fields(desk, form, kind) | fields
    since, rare = form.mark(), dict[str, Node]()
    for card in cards(desk.play.rules, kind):
        rare |= card.rare_fields(desk, form, kind)
    groups = {group.id: group.name for group in desk.campaign.groups}
    return Dialog(
        "Add to the party" if adding else f"Edit {member.name}",
        [
            adding and _kinds(desk, kind),
            form(
                "save-member",
                form.text("name", "Name", "most" if adding else "wide", autofocus=adding),
                adding and form.number("count", "How many"),
                list(fields.values()),
                form.fold(
                    since,
                    "More",
                    [field for name, field in rare.items() if name not in fields],
                    form.choice("table_rolls", "Who rolls", WHO_ROLLS),
                    len(groups) > 1 and form.choice("group", "Group", groups),
                    form.lines("notes", "Notes"),
                ),
                finish(
                    submit("Add" if adding else "Save"),
                    adding and submit("Add, then another", "save-member?stay=yes", ""),
                ),
            ),
        ],
    )


def _kinds(desk: Desk, chosen: str) -> Node:
    rules = desk.play.rules
    kinds = [kind for kind in KINDS if kind == "character" or registry.trackers(rules, kind)]
    tabs = [
        tap(
            KINDS[kind],
            show("foes", instead=1) if kind == "monster" else do("member-kind", kind=kind),
            aria_pressed=pressed(kind == chosen),
        )
        for kind in kinds
    ]
    return h.div(".groups")[len(tabs) > 1 and tabs, tap("Paste…", show("paste", instead=1))]


@action("member-kind")
def choose_kind(desk: Desk, fields: Fields) -> None:
    """What was typed for another kind is there again on coming back to it."""
    assert desk.sheet
    sheet = desk.sheet
    sheet.held = (sheet.held or {}) | {sheet.args["kind"]: sheet.draft}
    shared = {name: sheet.draft[name] for name in FOR_ANY_KIND if name in sheet.draft}
    sheet.args["kind"] = fields["kind"]
    sheet.draft = sheet.held.get(fields["kind"], {}) | shared


@action("pick-species")
def pick_species(desk: Desk, fields: Fields) -> None:
    assert desk.sheet
    if fields["species"] == CUSTOM:
        desk.sheet.draft["sheet.species.name"] = ""
        return
    chosen = _values(_of_species(_subject(desk, desk.sheet.args).sheet.kind, fields["species"]))
    filled = ("sheet.species.",) if "who" in desk.sheet.args else ("sheet.species.", "max_hp", "ac")
    draft = {name: typed for name, typed in desk.sheet.draft.items() if not name.startswith(filled)}
    desk.sheet.draft = draft | {
        name + "*" * isinstance(value, tuple): value
        for name, value in chosen.items()
        if name.startswith(filled) and name != "activity"
    }


def _spells(typed: str) -> list[dict[str, str]]:
    lines = [line for line in typed.splitlines() if line.strip()]
    found = [
        re.fullmatch(r"\s*([1-7])(?:st|nd|rd|th)?[\s:.,-]+(\S.{0,59}?)\s*", line[:200])
        for line in lines
    ]
    if not all(found) or len(lines) > 100:
        raise ValueError("Write each spell on its own line, level first: 1 Bless.")
    return [{"level": spell[1], "name": spell[2]} for spell in found if spell]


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


def _read_member(subject: Member, fields: Fields) -> Member:
    """Gathers every wrong field before it gives up."""
    values, errors = _dump(subject), dict[str, str]()
    fields = {name: typed for name, typed in fields.items() if name != "species"}
    if isinstance(subject.sheet, Animal | Flyer):
        _band_or_weight(subject.sheet, fields, errors)
    try:
        if "strength" in fields:
            scores = values["sheet"]["scores"]
            scores["strength"], scores["exceptional"] = read_strength(fields.pop("strength"))
    except ValueError as error:
        errors["strength"] = str(error)
    try:
        if "spells" in fields:
            values["sheet"]["spells"] = _spells(fields.pop("spells"))
    except ValueError as error:
        errors["spells"] = str(error)
    try:
        member = read(Member, fields, over=values)
    except Wrong as wrong:
        raise Wrong(errors | wrong.errors) from wrong
    if errors:
        raise Wrong(errors)
    return member


@action("save-member")
def save_member(desk: Desk, fields: Fields) -> None:
    assert desk.sheet
    subject, stay = _subject(desk, desk.sheet.args), bool(fields.pop("stay", False))
    if "who" in desk.sheet.args:
        desk.send(EditMember(member=_read_member(subject, fields)))
        return
    # Only a name is required, so a box that was emptied keeps its usual value.
    needed = ("name", "sheet.species.name")
    given = {name: typed for name, typed in fields.items() if typed.strip() or name in needed}
    count = whole_number({"count": 1} | given, "count", 1, MOST_MEMBERS)
    given.pop("count", None)
    member = _read_member(subject, given)
    desk.send(AddMembers(members=(member,), count=count), stay=stay)
    if stay:
        desk.tell(f"{member.name} has joined.")


@action("amend")
def amend(desk: Desk, fields: Fields) -> None:
    member, stay = desk.play.member(int(fields.pop("who"))), bool(fields.pop("stay", False))
    desk.send(EditMember(member=read(Member, fields, over=_dump(member))), stay=stay)


def amend_sheet(desk: Desk, who: int, path: str, value: Any) -> None:
    """For the lists on a sheet, which are edited an item at a time."""
    amend(desk, {"who": who, f"sheet.{path}": value, "stay": True})
