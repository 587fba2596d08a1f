"""Where the icons are."""

from ..host.resources import RESOURCES

__all__ = ["ICONS", "RESOURCES"]

ICONS = RESOURCES / "icons"
