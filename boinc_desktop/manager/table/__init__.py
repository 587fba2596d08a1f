"""The table that every list is shown in."""

from .model import Column, Heading
from .view import Table

__all__ = ["Column", "Heading", "Table"]
