"""What the page may ask between taps. Nothing here changes the campaign or the screen."""

from urllib.parse import parse_qsl

from wayworn.ui.runtime.app import App


def look(app: App, question: str) -> str | None:
    """A players' window names its campaign, and has no answer while that is not open here."""
    asked = dict(parse_qsl(question, keep_blank_values=True))
    if "players" in asked and not (app.in_play and app.save.id == asked["players"]):
        return None
    if "across" not in asked:
        from wayworn.ui import players

        return players.picture(app) if "picture" in asked else players.view(app)
    from wayworn.ui.map.drawing import PLAYERS, tile

    source = PLAYERS if "players" in asked else asked["source"]
    return tile(app, source, int(asked["across"]), int(asked["down"]))
