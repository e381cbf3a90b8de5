"""A stand-in for static/device.js."""


class Device:
    def __init__(self, wide):
        self.wide, self.waiting, self.downloads, self.printed = wide, [], {}, False
        self.handed = 0  # how often something has left the page

    def later(self, action):
        self.waiting.append(action)

    def isWide(self):  # noqa: N802
        return self.wide

    def address(self):
        return "https://example.org/wayworn/"

    def tabCampaign(self):  # noqa: N802
        return ""

    def shouldInstall(self):  # noqa: N802
        return False

    canShare = canShareFiles = isUnkept = shouldInstall  # noqa: N815

    def print(self):
        self.handed += 1
        self.printed = True

    def openPlayers(self, campaign):  # noqa: N802
        self.handed += 1
        self.players = campaign
        return True

    def shareMap(self, campaign):  # noqa: N802
        self.handed += 1
        self.pictured = campaign

    def download(self, name, mime, text):
        self.handed += 1
        self.downloads[name] = text

    def copy(self):
        self.handed += 1
        return True

    def copyText(self, text):  # noqa: N802
        self.handed += 1
        self.copied = text
        return True
