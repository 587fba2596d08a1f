"""The outcome of a past task."""

import pytest

from boinc_desktop.protocol.gui_rpc_extensions import PastTask, outcome_of


@pytest.mark.parametrize(
    ("status", "outcome"), [(0, "finished"), (3, "failed"), (197, "failed"), (203, "aborted")]
)
def test_a_stock_clients_exit_status_tells_what_became_of_a_task(status, outcome):
    assert outcome_of(PastTask(project_url="", result_name="", exit_status=status)) == outcome
