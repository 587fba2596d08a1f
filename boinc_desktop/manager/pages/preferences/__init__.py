"""The preference editors. Changes gather in a draft, which Save sends to each computer shown."""

from .page import PreferencesPage

__all__ = ["PreferencesPage"]
