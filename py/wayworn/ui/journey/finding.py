"""The taps that live off the land, and the box for being at home in it (J7)."""

from htpy import Node

from wayworn import registry
from wayworn.rules.common.finding import LiveOffTheLand, LookForWater
from wayworn.ui.kit.controls import Form
from wayworn.ui.kit.prices import priced
from wayworn.ui.kit.widgets import do, worded
from wayworn.ui.runtime.app import App
from wayworn.world.lands import ROAD

LABELS = {"forage": "Forage", "hunt": "Hunt", "search for water": "Look for water"}


def _suits(app: App) -> bool:
    scene = app.group.scene
    in_the_wilds = scene.place == "wilderness" and not app.play.land(scene.land).afloat
    anyone = any(m.member.sheet.kind == "character" for m in app.here)
    return app.campaign.stores.counted and in_the_wilds and anyone


def wants_water(app: App) -> bool:
    return _suits(app) and not app.group.scene.has_water


def finding_taps(app: App) -> list[Node]:
    buttons = []
    for kind in app.play.way.lives_off if _suits(app) else ():
        assert issubclass(kind, LiveOffTheLand)
        action = kind(group=app.group.id)
        in_six = min(action.in_six(app.play), 6)
        if in_six > 0 and (kind is not LookForWater or wants_water(app)):
            note = f"{app.play.figures.finding_hours}h, {in_six} in 6"
            buttons.append(priced(app, LABELS[kind.quest], do(kind.__name__), action, note=note))
    return buttons


def at_home_box(app: App, form: Form) -> Node:
    if not registry.lives_off_the_land(app.play.rules):
        return None
    lands = (one.name for one in app.play.settings.lands if one.name != ROAD and not one.afloat)
    return form.ticks("at-home.lands[]", "At home in, for +1 to find", worded(lands))
