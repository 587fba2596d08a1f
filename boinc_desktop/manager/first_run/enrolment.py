"""Carries out a join: the effort preset first, then each account, on each computer."""

from collections.abc import Sequence
from functools import partial

from msgspec import Struct
from shiboken6 import isValid

from ...control import joining
from ...control.client import Client
from .. import presets
from ..dialogs.account_form import Login
from ..link import CoreLink
from ..presets import Preset
from ..suggestions import Suggestions
from .account import Target


class Enrolment(Struct, frozen=True):
    """Every target is settled in the end. Closing the dialog does not stop a join under way."""

    links: Sequence[CoreLink]
    targets: Sequence[Target]
    login: Login
    preset: Preset | None
    suggestions: Suggestions

    def start(self) -> None:
        for target in self.targets:
            target.begin()
        self._set_effort(self.links)

    def _set_effort(self, left: Sequence[CoreLink]) -> None:
        """Before joining, so that the first request for work already follows it."""
        if left and self.preset:
            work = partial(presets.apply, preset=self.preset)
            left[0].ask(work, lambda _: self._set_effort(left[1:]), self._give_up)
        else:
            for target in self.targets:
                self._get_key(target)

    def _give_up(self, error: str) -> None:
        for target in self.targets:
            _settle(target, error)

    def _get_key(self, target: Target) -> None:
        assert target.config
        if target.config.account_manager:
            self._attach(target, "")
        else:
            work = partial(self.login.account_key, url=target.url, config=target.config)
            self.links[0].ask(work, partial(self._attach, target), partial(_settle, target))

    def _attach(self, target: Target, key: str) -> None:
        outcomes: dict[CoreLink, str] = {}

        def work(core: Client) -> str:
            assert target.config
            if target.config.account_manager:
                joining.join_manager(core, target.url, self.login.name, self.login.password)
            elif not joining.attached(core, target.url):
                joining.attach(core, target.url, key, target.config.name)
            return ""

        def answered(link: CoreLink, error: str) -> None:
            outcomes[link] = f"{link.name}: {error}" if error and len(self.links) > 1 else error
            if len(outcomes) == len(self.links):
                errors = " ".join(filter(None, outcomes.values()))
                if not errors and target.config and self.login.creates(target.config):
                    rpc_url = target.config.web_rpc_url_base
                    self.suggestions.finish_setup(target.name, target.url, rpc_url, key)
                _settle(target, errors)

        for link in self.links:
            link.ask(work, partial(answered, link), partial(answered, link))


def _settle(target: Target, error: str) -> None:
    if isValid(target):
        target.settle(error, joined=not error)
