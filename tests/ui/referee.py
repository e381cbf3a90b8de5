"""Drives the app through its HTML without a browser, as static/page.js would."""

import json
from functools import cached_property

from tests.ui.device import Device
from tests.ui.elements import parsed
from wayworn.saves import MemoryStorage
from wayworn.ui.runtime.controller import Controller


class Painted:
    """The screen after one event, parsed only if someone looks."""

    def __init__(self, regions):
        self.regions, self.html = regions, "".join(regions.values())

    @cached_property
    def page(self):
        return parsed(self.html)

    @cached_property
    def live(self):
        """A dialog makes the rest of the page inert."""
        return parsed(self.regions["dialog"]) if self.regions["dialog"] else self.page

    def find(self, name, *tags):
        shown = (each for each in self.live.all(*tags) if "hidden" not in each.attributes)
        near = (each for each in shown if (each.name or "").startswith(name))
        return min(near, key=lambda each: each.name != name, default=None)


class Referee:
    """Prices, odds and plans are worked out when the screen is read, and not for a mere tap.

    One who is not `patient` never waits for them.
    """

    def __init__(self, storage=None, wide=False, patient=True):
        self.storage, self.device = storage or MemoryStorage(), Device(wide)
        self.controller = Controller(self.storage, self.device)
        self.app = self.controller.app
        self.patient, self.touched = patient, set()
        self.send("resize")

    @property
    def painted(self):
        if self.patient and "work" in self.device.waiting:
            self.wait(for_sums=True)
        return self._painted

    regions = property(lambda self: self.painted.regions)
    html = property(lambda self: self.painted.html)
    page = property(lambda self: self.painted.page)
    live = property(lambda self: self.painted.live)

    def send(self, does, fields=(), file=None):
        self.controller.handle(does, [*fields, *self.draft()], file)
        return self.wait()

    def wait(self, for_sums=False):
        waiting = self.device.waiting
        regions = None if for_sums else self.controller.regions()
        while due := [does for does in waiting if for_sums or does != "work"]:
            waiting.remove(does := due[-1])
            self.controller.handle(does, self.draft() if for_sums else ())
            while does == "work" and self._only_prices_are_pending():
                self.controller.handle(does)  # The page does not paint between these either.
            regions = self.controller.regions()
        self._painted = Painted(regions)
        return self

    def until(self, words):
        """Waits for the first part of a long answer, and for no more."""
        self.patient = False
        while words not in self.html:
            self.device.waiting.remove("work")
            self.send("work")
        return self

    def _only_prices_are_pending(self):
        app = self.app
        return app.in_play and app.derived.is_busy and not (app.dialog and app.dialog.job)

    def draft(self):
        dialog = self.touched and next(self._painted.live.all("dialog"), None)
        forms = dialog.all("form") if dialog else ()
        touched = [pair for form in forms for pair in fields_of(form) if pair[0] in self.touched]
        self.touched = set()
        return [("touched", json.dumps([int(dialog["data-serial"]), touched]))] if touched else []

    @property
    def text(self):
        return self.live.text

    @property
    def campaign(self):
        return self.app.campaign

    def row(self, name):
        rows = (each for each in self.page.all("li") if "member" in (each["class"] or ""))
        return next(row.text for row in rows if row.text.startswith(name))

    def find(self, name, *tags):
        found = self.painted.find(name, *tags)
        assert found, f"no {name!r} among {[each.name for each in self.live.all(*tags)]}"
        return found

    def _reach(self, name, *tags):
        """At once, unless it is yet to be worked out."""
        found = self._painted.find(name, *tags)
        return found if found and "disabled" not in found.attributes else self.find(name, *tags)

    def tap(self, *names):
        for name in names:
            self.press(self._reach(name, "button"))
        return self

    def key(self, *keys):
        for key in keys:
            self.press(next(one for one in self.live.all("button") if one["data-key"] == key))
        return self

    def with_the_animals(self, name):
        """A tap that is under any animal's row."""
        who = next(one.id for one in self.campaign.members if one.sheet.kind == "animal")
        self.send(f"toggle?who={who}").tap(name)
        self.app.screen.opened = None
        return self.send("resize")

    def press(self, button):
        assert "disabled" not in button.attributes
        return self.send(*sent_by(button))

    def fill(self, values):
        """By label. A list takes an option's text, and a box True or False."""
        for label, value in values.items():
            self.enter(self._reach(label, "input", "select", "textarea"), value)
        return self

    def enter(self, control, value):
        if control.tag == "select":
            assert value in [option.text for option in control.all("option")]
            for option in control.all("option"):
                option.attributes.pop("selected", None)
                option.attributes |= {"selected": None} if option.text == value else {}
        elif control["type"] == "checkbox":
            control.attributes.pop("checked", None)
            control.attributes |= {"checked": None} if value else {}
        elif control.tag == "textarea":
            control.children = [value]
        else:
            control.attributes["value"] = str(value)
        self.touched.add(control["name"])
        if control["data-change"]:
            form = control.within("form")
            alone = [(control["name"], control.value)]
            self.send(control["data-change"], fields_of(form) if form else alone)

    def member(self, name):
        return next(one for one in self.campaign.members if one.name == name)

    def roll_at_the_table(self):
        return self.tap("Menu", "Settings").fill({"Who rolls": "The table"}).tap("Save")

    def roll(self, *faces):
        boxes = list(self.live.all("input"))
        assert len(boxes) == len(faces), self.text
        for box, face in zip(boxes, faces, strict=True):
            self.enter(box, face)
        return self.tap("Done")

    def spend(self, count, unit, doing):
        span = {"How many": count, "Of what": unit, "Doing": doing}
        return self.tap("Time…").fill(span).tap("Pass the time")

    def wrong(self):
        """The message beside each wrong box, by its label."""
        messages = {one["id"]: one.text for one in self.live.all("small")}
        boxes = (one for one in self.live.all() if one["aria-invalid"])
        return {box.name: messages[box["aria-describedby"]] for box in boxes}

    def open_file(self, label, name, data):
        return self.send(self.find(label, "input")["data-change"], [("filename", name)], data)


def sent_by(button):
    form = button.within("form")
    if button["type"] == "button":
        return button["data-do"], fields_of(form) if "data-fields" in button.attributes else ()
    own = [(button["name"], button["value"])] if button["name"] else []
    return button["data-do"] or form["data-do"], [*fields_of(form), *own]


def fields_of(form):
    fields = []
    for control in form.all("input", "select", "textarea"):
        if control["type"] == "checkbox" and "checked" not in control.attributes:
            fields += [(control["name"], "no")] * (control["value"] == "yes")
        elif control["name"]:
            fields.append((control["name"], control.value))
    return fields
