"""A served account manager, and a volunteer who uses its forms and its call."""

import contextlib
import re
import subprocess

import requests

from boinc_desktop.protocol.account_manager import ManagerReply, ManagerRequest
from boinc_desktop.protocol.codec import emit, parse
from boinc_desktop.protocol.web_rpc import password_hash
from tests.server_reference.support import COMMAND, PLATFORM

PASSWORD = "correct horse"


@contextlib.contextmanager
def managing(directory, *projects):
    offers = [f"--project={project}" for project in projects]
    command = [*COMMAND, "account-manager", "--dir", directory, "--port", "0", *offers]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield process.stdout.readline().split()[-1]
        finally:
            process.kill()


class Visitor:
    def __init__(self, url, email):
        self.url, self.email = url, email
        self.cookies = requests.cookies.RequestsCookieJar()

    def request(self, method, path="", **options):
        with requests.Session() as session:
            session.trust_env, session.cookies = False, self.cookies
            return session.request(method, self.url + path, timeout=60, **options)

    def proof(self):
        return re.search(r'name="proof" value="(\w+)"', self.request("GET").text)[1]

    def submit(self, action, **fields):
        form = {name.replace("__", "-"): value for name, value in fields.items()}
        return self.request("POST", data={"proof": self.proof(), "action": action, **form})

    def register(self, name="Ada"):
        self.submit("register", name=name, email=self.email, password=PASSWORD).raise_for_status()
        return self

    def call(self, password=PASSWORD, **fields):
        login = {"name": self.email, "password_hash": password_hash(password, self.email)}
        call = ManagerRequest(**{"platform_name": PLATFORM, **login, **fields})
        return parse(ManagerReply, self.request("POST", "rpc.php", data=emit(call)).content)
