"""A scriptable mock account manager."""

from tests.conformance.kit import codes
from tests.conformance.kit.markup import Xml, tags
from tests.conformance.kit.project import Project, password_hash
from tests.conformance.kit.signing import OTHER_KEY
from tests.conformance.kit.web import Request, Response, Site


class AccountManager(Site):
    def __init__(self) -> None:
        self.name = "Mock Manager"
        self.login = "ada"
        self.password = "battery-staple"
        self.key = OTHER_KEY
        self.fields: dict[str, object] = {}  # added to every reply
        self.contacts: list[Xml] = []  # the requests that logged in
        self._accounts: dict[str, str] = {}
        super().__init__()

    def assign(self, project: Project, **fields: object) -> None:
        """Set the <account> that replies carry for `project`, e.g. resource_share=50."""
        standard: dict[str, object] = {
            "url": project.url,
            "url_signature": self.key.sign(project.url.encode()),
            "authenticator": project.account_key,
        }
        self._accounts[project.url] = tags(**(standard | fields))

    def respond(self, request: Request) -> Response:
        if request.path == "/get_project_config.php":
            config = tags(name=self.name, account_manager=True, uses_username=True)
            return Response(tags(project_config=config).encode())
        xml = Xml.parse(request.body).find("acct_mgr_request")
        if request.path != "/rpc.php" or xml is None:
            return Response(b"Not found\n", 404)
        if self._logs_in(xml):
            self.contacts.append(xml)
            reply = tags(name=self.name, signing_key=self.key.public_text, repeat_sec=86_400)
            reply += tags(**self.fields) + tags(account=list(self._accounts.values()))
        else:
            reply = tags(error_num=codes.ERR_BAD_PASSWORD, error_msg="Invalid password")
        return Response(tags(acct_mgr_reply=reply).encode())

    def _logs_in(self, xml: Xml) -> bool:
        if token := xml.text("authenticator"):
            return token == self.fields.get("authenticator")
        expected = (self.login, password_hash(self.password, self.login))
        return (xml.text("name"), xml.text("password_hash")) == expected
