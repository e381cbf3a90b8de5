"""What the page may ask between taps. Nothing here changes the campaign or the screen."""

from urllib.parse import parse_qsl

from wayworn.ui.runtime.app import App


def look(app: App, question: str) -> str:
    from wayworn.ui.map.drawing import tile

    asked = dict(parse_qsl(question))
    return tile(app, asked["source"], int(asked["across"]), int(asked["down"]))
