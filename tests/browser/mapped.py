"""Fingers on a map in the real page."""

# The centre of a hex, from its label.
CENTRE = """label => {
  const point = new DOMPoint(label.x.baseVal[0].value, label.y.baseVal[0].value + 27);
  const { x, y } = label.closest(".window").getBoundingClientRect();
  const moved = point.matrixTransform(new DOMMatrix(label.closest(".sheet").style.transform));
  return [x + moved.x, y + moved.y];
}"""
SCALE = "sheet => new DOMMatrix(sheet.style.transform).a"


def centre_of(table, label):
    return table.live.locator(f'.labels text:text-is("{label}")').evaluate(CENTRE)


def touch(table, label):
    table.page.mouse.click(*centre_of(table.settled(), label))
    return table


def find(table, text):
    return table.fill({"A hex's label or name": text}).tap("Find")


def scale_of(table):
    return table.live.locator(".sheet").evaluate(SCALE)


def swipe(page, *fingers, steps=6):
    """Each finger is where it starts and where it ends."""
    session = page.context.new_cdp_session(page)
    for step in range(steps + 1):
        points = [
            {"id": n, "x": x + (to_x - x) * step / steps, "y": y + (to_y - y) * step / steps}
            for n, ((x, y), (to_x, to_y)) in enumerate(fingers)
        ]
        kind = "touchMove" if step else "touchStart"
        session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    session.detach()
