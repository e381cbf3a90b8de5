"""What the screen needs from the browser."""

from typing import Protocol


class Device(Protocol):
    """`window.device`, in static/device.js."""

    def later(self, action: str) -> None: ...
    def isWide(self) -> bool: ...  # noqa: N802
    def address(self) -> str: ...
    def tabCampaign(self) -> str: ...  # noqa: N802
    def shouldInstall(self) -> bool: ...  # noqa: N802
    def canShare(self) -> bool: ...  # noqa: N802
    def canShareFiles(self) -> bool: ...  # noqa: N802
    def isUnkept(self) -> bool: ...  # noqa: N802
    def print(self) -> None: ...
    def openPlayers(self, campaign: str) -> bool: ...  # noqa: N802
    def shareMap(self, campaign: str) -> None: ...  # noqa: N802
    def shareFile(self, name: str, mime: str, text: str) -> None: ...  # noqa: N802
    def download(self, name: str, mime: str, text: str) -> None: ...
    def share(self, title: str, url: str) -> None: ...
    def copy(self) -> bool: ...
    def copyText(self, text: str) -> bool: ...  # noqa: N802
