"""A page's HTML as a tree of elements, parsed as a browser would."""

from selectolax.lexbor import LexborHTMLParser


class Element:
    def __init__(self, node, parent=None):
        self.tag, self.attributes, self.parent = node.tag, node.attributes, parent
        self.children = [
            each.text_content if each.is_text_node else Element(each, self)
            for each in node.iter(include_text=True)
        ]

    def __getitem__(self, name):
        return self.attributes.get(name)

    def all(self, *tags):
        for child in self.children:
            if isinstance(child, Element):
                if not tags or child.tag in tags:
                    yield child
                yield from child.all(*tags)

    def within(self, tag):
        return self if self.tag == tag else self.parent and self.parent.within(tag)

    @property
    def text(self):
        parts = (each if isinstance(each, str) else f" {each.text} " for each in self.children)
        return " ".join("".join(parts).split())

    @property
    def name(self):
        if self.tag in ("button", "div"):
            return self["aria-label"] or self.text
        label = self.within("label")
        return self["aria-label"] or (label and next(label.all("span"), label).text)

    @property
    def value(self):
        if self.tag == "select":
            options = list(self.all("option"))
            return next((one for one in options if "selected" in one.attributes), options[0])[
                "value"
            ]
        return "".join(self.children) if self.tag == "textarea" else self["value"] or ""


def parsed(html):
    return Element(LexborHTMLParser(f"<!doctype html><body>{html}").body)
