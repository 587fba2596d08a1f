"""What a code is good for, and what a peer without it can learn or do."""

import pytest

from boinc_desktop.control.client import one
from boinc_desktop.control.errors import WrongCode
from boinc_desktop.control.pairing import code_digits
from boinc_desktop.core.remote.pairing import CODE_SECONDS, MOST_GUESSES, Code
from boinc_desktop.pairing.exchange import Exchange
from boinc_desktop.pairing.keys import Identity, key_of
from boinc_desktop.protocol.remote_access import PairingMessage
from boinc_desktop.protocol.xml_reader import read
from tests.support.pairing import CORE_KEY, Owner, request


@pytest.fixture
def owner():
    return Owner()


@pytest.fixture
def device(tmp_path):
    return Identity(tmp_path / "device.pem")


class Attempt:
    """A device that has sent its first message. `sent_key` is what arrives as its key."""

    def __init__(self, owner, key, digits=None, core_key=CORE_KEY, sent_key=None):
        self.session = owner.session()
        self.exchange = Exchange("device", digits or owner.code.digits, key, core_key)
        first = PairingMessage(sent_key or key, self.exchange.message)
        self.reply = self.session.answer(request("bd_pair_start", first))

    def finish(self, certificate, name="desk"):
        self.exchange.receive(one(PairingMessage, read(self.reply).children[0]).message)
        last = PairingMessage(proof=self.exchange.proof, certificate=certificate.hex(), name=name)
        return self.session.answer(request("bd_pair_finish", last))


def test_a_code_pairs_one_device_even_if_two_have_started(owner, device, tmp_path):
    digits, other = owner.code.digits, Identity(tmp_path / "other.pem")
    first, second = Attempt(owner, device.key), Attempt(owner, other.key)

    reply = first.finish(device.certificate, "ada\n\x9b2J\u202e<b>&")

    assert first.exchange.accepts(one(PairingMessage, read(reply).children[0]).proof)
    assert not first.exchange.accepts(first.exchange.proof)
    assert "has no code now" in second.finish(other.certificate)
    assert "has no code now" in Attempt(owner, other.key, digits).reply
    assert owner.devices == {device.key: "ada 2J <b>&"}


def test_a_code_expires_or_is_replaced_even_in_the_middle_of_pairing(owner, device):
    started = Attempt(owner, device.key)
    owner.code = Code(lambda: owner.now)
    assert "has no code now" in started.finish(device.certificate)

    started = Attempt(owner, device.key)
    owner.now += CODE_SECONDS
    assert "has no code now" in started.finish(device.certificate)
    assert "has no code now" in Attempt(owner, device.key).reply
    assert not owner.devices


@pytest.mark.parametrize("wrong", [MOST_GUESSES - 1, MOST_GUESSES])
def test_a_code_allows_few_guesses(owner, device, wrong):
    for _ in range(wrong):
        reply = Attempt(owner, device.key, "guess").finish(device.certificate)
        assert "<unauthorized/>" in reply and "proof" not in reply

    right = Attempt(owner, device.key)

    if wrong < MOST_GUESSES:
        assert "<proof>" in right.finish(device.certificate)
    else:
        assert "Too many wrong codes" in right.reply


def test_someone_in_the_middle_can_swap_neither_key(owner, device, tmp_path):
    middle = Identity(tmp_path / "middle.pem")

    as_the_core = Attempt(owner, device.key, core_key=middle.key)
    as_the_device = Attempt(owner, device.key, sent_key=middle.key)

    assert "<unauthorized/>" in as_the_core.finish(device.certificate)
    assert "<unauthorized/>" in as_the_device.finish(middle.certificate)
    assert "not one of pairing" in Attempt(owner, device.key).finish(middle.certificate)
    assert not owner.devices


def test_what_is_no_certificate_is_never_trusted(owner):
    assert "not one of pairing" in Attempt(owner, key_of(b"junk")).finish(b"junk")
    assert not owner.devices


@pytest.mark.parametrize("operation", ["get_state", "exchange_versions", "auth1", "bd_new_code"])
def test_nothing_but_pairing_is_open_without_a_key(owner, operation):
    assert "<unauthorized/>" in owner.session().answer(request(operation, PairingMessage()))


@pytest.mark.parametrize("typed", ["0123-4567", " 0123 4567\n", "01234567", "\uff10123\u20134567"])
def test_a_code_may_be_typed_in_any_spacing(typed):
    assert code_digits(typed) == "01234567"


@pytest.mark.parametrize("typed", ["", "0123-456", "0123-45678", "O123-4567", "a" * 32])
def test_what_is_no_code_costs_no_guess(typed):
    with pytest.raises(WrongCode, match="8 digits"):
        code_digits(typed)
