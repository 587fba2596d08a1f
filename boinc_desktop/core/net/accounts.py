"""A project's web RPCs. They change nothing here, so they bypass the engine."""

from __future__ import annotations

from urllib.parse import quote, urlencode

from ...protocol import accounts
from ...protocol.accounts import AccountOut, ProjectConfig, ProjectRefusal
from ...protocol.codes import Error
from ...protocol.urls import canonical_url
from ..context import Context
from .client import fetch


async def project_config(context: Context, url: str) -> ProjectConfig:
    address = canonical_url(url) + "get_project_config.php"
    return await fetch(context, address, accounts.parse_project_config)


async def look_up(context: Context, url: str, login: str, secret: str, ldap: bool) -> AccountOut:
    """`secret` is the password hash, or for LDAP the password itself."""
    if not ldap:
        query = {"email_addr": login, "passwd_hash": secret}
    elif canonical_url(url).startswith("https:"):
        query = {"ldap_auth": "1", "ldap_uid": login, "passwd": secret}
    else:
        raise ProjectRefusal(Error.OTHER, "an LDAP password is sent only over https")
    return await _account(context, url, "lookup_account.php", query)


async def create(context: Context, url: str, details: dict[str, str]) -> AccountOut:
    return await _account(context, url, "create_account.php", details)


async def _account(context: Context, url: str, page: str, query: dict[str, str]) -> AccountOut:
    address = f"{canonical_url(url)}{page}?{urlencode(query, quote_via=quote)}"
    return await fetch(context, address, accounts.parse_account_out)
