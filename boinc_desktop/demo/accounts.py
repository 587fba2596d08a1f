"""Makes the demo's accounts, by the same calls and forms as a volunteer would."""

import re

import requests

from ..protocol.accounts import password_hash

_PATIENCE = 180.0


def sign_up(manager: str, project: str, name: str, email: str, password: str) -> None:
    """Join `project`, and give the manager this login's accounts at all that it offers."""
    with requests.Session() as session:
        session.trust_env = False  # everything is on this computer

        def submit(page: str, action: str, fields: dict[str, str]) -> str:
            proof = re.findall(r'name="proof" value="(\w+)"', page)[0]
            form = {"proof": proof, "action": action, **fields}
            answer = session.post(manager, form, timeout=_PATIENCE)
            answer.raise_for_status()
            return answer.text

        hashed = password_hash(password, email)
        account = {"email_addr": email, "passwd_hash": hashed, "user_name": name}
        session.get(f"{project}create_account.php", params=account, timeout=_PATIENCE)
        page = session.get(manager, timeout=_PATIENCE).text
        page = submit(page, "register", {"name": name, "email": email, "password": password})
        each = {"project": "on", "share": "100", "password": password}
        numbers = re.findall(r'name="project-(\d+)"', page)
        submit(page, "save", {f"{key}-{n}": value for n in numbers for key, value in each.items()})
