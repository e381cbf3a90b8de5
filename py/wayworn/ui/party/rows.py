"""The party: one compact row for each member."""

from functools import lru_cache

import htpy as h
from htpy import Node
from markupsafe import Markup

from wayworn.core.clock import counted
from wayworn.engine import loads
from wayworn.engine.lineup import has_rules
from wayworn.journal import DOING
from wayworn.rules.api.moment import Moment
from wayworn.ui.games import cards_for
from wayworn.ui.journey.outlook import lead
from wayworn.ui.kit.card import Glance, Meter, Tag
from wayworn.ui.kit.widgets import do, hint, show, signed, tap, taps, words
from wayworn.ui.party.detail import detail
from wayworn.ui.runtime.app import App

SEVERITY = {"fresh": "good", "weary": "worn", "fatigued": "worn", "dead": "gone"}
COPING = {"rest": "left resting", "carry": "carried", "force": "forced on"}
# Markup's format escapes its arguments, and is much quicker than building 200 rows as elements.
ROW = Markup(
    '<li id="member-{id}" class="member{style}"><div class="line">'
    '<button type="button" class="summary" data-do="toggle?who={id}" aria-expanded="{expanded}">'
    '<span class="name">{name}</span>{status}</button>'
    '<button type="button" class="points" data-do="show?dialog={dialog}&amp;who={id}">'
    '<span class="unseen">{name}: </span>{points}</button></div>{detail}</li>'
)
_filled_row = lru_cache(maxsize=256, typed=True)(ROW.format)
NEAR_LIMIT = 100  # coins


def glances(app: App) -> dict[int, Glance]:
    def every() -> dict[int, Glance]:
        shown = (one for one in app.campaign.members if has_rules(one, app.play.rules))
        return {one.id: _glance(app, app.play.moment(one.id)) for one in shown}

    # Their spans are in rounds if the group on show is fighting.
    return app.derived.once((glances, app.group.id), every)


def _glance(app: App, m: Moment) -> Glance:
    member, standing = m.member, m.standing
    unit = standing.unit if len(standing.unit) <= 4 else f"{standing.unit[:3]}."
    glance = Glance(points=(standing.hp, standing.max_hp, unit))
    own = (card.points_dialog for card in cards_for(app, m))
    glance.points_dialog = next(filter(None, own), glance.points_dialog)
    if standing.condition != "fresh":
        glance.tags.append(Tag(words(standing.condition), SEVERITY.get(standing.condition, "bad")))
    if member.in_play:
        for card in cards_for(app, m):
            card.glance(app, m, standing, glance)
        _glance_at_load(app, m, glance)
    if app.play.is_felled(m) and not member.dead:
        glance.tags.insert(0, Tag("No hp", "bad"))
        glance.meter, glance.dues = None, []
    if member.away:
        glance.tags.append(Tag("Away", "gone"))
    elif not glance.tags:
        glance.tags.append(Tag("Fresh", "unseen"))
    if m.slain:
        glance.numbers, glance.brief = [], []
    elif member.in_play:
        glance.tags.extend(Tag(text, "plain") for text in _circumstances(app, m))
        totals = {"to hit": standing.hit, "damage": standing.damage, "saves": standing.save}
        glance.numbers[:0] = [f"{signed(total)} {name}" for name, total in totals.items() if total]
    return glance


def _glance_at_load(app: App, m: Moment, glance: Glance) -> None:
    """Only when their own load slows them, or nearly does. The stores are stowed afresh anyway."""
    play, kind = app.play, m.member.sheet.kind
    if not play.uses_loads or kind == "monster" or m.mount is not None:
        return
    limits = loads.limits(play, m)
    own = play.load_on(m) - m.member.stowed
    passed, ahead = [one for one in limits if one < own], [one for one in limits if one >= own]
    if not ahead and not m.member.is_beast:
        glance.tags.append(Tag("Overloaded", "bad"))
    if ahead and play.load_on(m) > ahead[0]:
        return  # The stores have slowed them further, so neither figure would come true.
    if (passed and own - passed[-1] <= NEAR_LIMIT) or not ahead:
        glance.tells(
            f"drop {play.loads.in_words(own - passed[-1])} to {'go faster' if ahead else 'move'}"
        )
    elif own and ahead[0] - own <= NEAR_LIMIT // 2:
        glance.tells(f"room for {play.loads.in_words(ahead[0] - own)}")


def _circumstances(app: App, m: Moment) -> list[str]:
    member = m.member
    said = []
    if m.who in app.play.lineup.hindered:
        said.append(COPING.get(member.coping or "", "cannot go on"))
    elif member.for_the_fight and member.activity == "rest":
        said.append("rotated out")
    elif member.activity:
        said.append(DOING[member.activity])
    if m.on_watch:
        said.append("on watch")
    if m.mount is not None:
        said.append(f"on {app.play.members[m.mount].name}")
    for course, diet in (("food", member.food), ("water", member.water)):
        if diet.by_dawn != "full":
            said.append(f"{'no' if diet.by_dawn == 'none' else 'short'} {course}")
        if diet.days_without and diet.had == "none":
            said.append(f"{counted(diet.days_without, 'day')} without {course}")
    return said


@lru_cache(maxsize=512)
def _tags(tags: tuple[Tag, ...]) -> Markup:
    return Markup(h.span(".tags")[[h.span(class_=f"tag {tag.tone}")[tag.text] for tag in tags]])


@lru_cache(maxsize=512)
def _meter(meter: Meter) -> Markup:
    def across(value: float) -> str:
        return f"{min(100, max(0, round(100 * value / (meter.most or 1))))}%"

    line = None if meter.line is None else h.i(style=f"left:{across(meter.line)}")
    filled = meter.most - meter.value if meter.builds_up else meter.value
    tone = "worn" if meter.builds_up and meter.tone == "good" else meter.tone
    bar = h.span[h.b(style=f"width:{across(filled)}"), line]
    return Markup(h.span(class_=f"meter {tone}", aria_hidden="true", data_of=meter.of)[bar])


@lru_cache(maxsize=512)
def _status(
    tags: tuple[Tag, ...], numbers: tuple[str, ...], shown: tuple[str, ...], meter: Meter | None
) -> Markup:
    """What is not on show is still there for a screen reader."""
    unseen = [number for number in numbers if number not in shown]
    line = Markup('<span class="numbers"><span class="unseen">{}</span>{}</span>').format(
        "".join(f"{number} · " for number in unseen) if shown else " · ".join(unseen),
        " · ".join(shown),
    )
    return _tags(tags) + line + (_meter(meter) if meter else "")


@lru_cache(maxsize=512)
def _points(now: int, most: int, unit: str) -> Markup:
    return Markup(
        h.fragment[h.span[h.b[str(now).replace("-", "−")], f"/{most}"], " ", h.small[unit]]
    )


def _row(app: App, who: int, glance: Glance) -> Markup:
    opened, troubled, meter = app.screen.opened == who, glance.is_troubled, glance.meter
    shown = glance.numbers
    if not troubled and not opened:
        shown = [one for one in shown if one in glance.brief]
    elif not opened and app.play.members[who].sheet.kind == "monster":
        shown = [one for one in shown if one not in glance.brief]  # A foe's penalties are enough.
    meter = meter if meter and (troubled or meter.value < meter.most) else None
    beneath = opened and not app.wide and detail(app, app.play.moment(who))
    return _filled_row(
        dialog=glance.points_dialog,
        id=who,
        style=f" {app.play.members[who].sheet.kind}" + " open" * opened + " troubled" * troubled,
        expanded=str(opened).lower(),
        name=app.play.members[who].name,
        status=_status(tuple(glance.tags), tuple(glance.numbers), tuple(shown), meter),
        points=_points(*glance.points),
        detail=Markup(h.fragment[beneath]) if beneath else "",
    )


def party(app: App, glances: dict[int, Glance]) -> Node:
    members, group = app.play.members, app.group.id
    here = [who for who in glances if members[who].group == group]
    foes = [_row(app, who, glances[who]) for who in here if members[who].sheet.kind == "monster"]
    ours = [_row(app, who, glances[who]) for who in here if members[who].sheet.kind != "monster"]
    unseen = len(members) - len(glances)
    return [
        h.ul("#party.members", aria_label="Members")[Markup().join(ours)] if ours else _nobody(app),
        h.ul("#foes.members", aria_label="Foes")[Markup().join(foes)] if foes else None,
        hint(f"{unseen} more will be back when their rule set is on again.") if unseen else None,
    ]


def _nobody(app: App) -> Node:
    return h.div(".empty")[
        h.h2["Who is travelling?"],
        hint("A name is enough to begin with."),
        taps(
            tap("Add a character", do("show", dialog="member", kind="character"), lead(app)),
            tap("Paste or open a party", show("paste")),
        ),
    ]
