"""Setting out on the next leg of the route."""

from wayworn.commands import SetScene, TravelLeg
from wayworn.engine import orders
from wayworn.engine.play import Play
from wayworn.rulings import Refusal


def travel_leg(play: Play, command: TravelLeg) -> None:
    """The steps are queued as one tap, so that a pause in any of them keeps their order."""
    if not play.campaign.route:
        raise Refusal("C9", "There is no route to follow.")
    play.change(route=play.campaign.route[1:])
    orders.set_scene(play, SetScene(scene=command.scene, group=command.group))
    play.then(*command.steps)
