"""A task resumes only with all of its slot, checkpoint and partial output; else it starts clean.

The app appends to its output and trusts it to match its checkpoint. So a checkpoint without the
output gives "c", and the output without a checkpoint gives "ababc".
"""

import contextlib
import shutil

import pytest

from tests.conformance.kit import Client, File, Job, Lab, Output, Report


def start_appending(lab: Lab) -> tuple[Client, Job]:
    """A client whose task has written "ab", made a checkpoint, and holds before "c"."""
    project = lab.project()
    job = project.add_job("append out a append out b hold append out c", outputs=["out"])
    client = lab.client(project)
    client.wait_working(job)
    return client, job


def expect_right_output(client: Client, job: Job) -> Report:
    client.release_until_ended(job)
    report = client.finish(job)
    assert job.output() == b"abc", "output"
    return report


@pytest.mark.parametrize("end", [Client.stop, Client.kill], ids=["quit", "kill"])
def test_a_restart_loses_no_checkpoint(lab, end):
    """After the core quits or is killed, its task goes on from the checkpoint."""
    client, job = start_appending(lab)
    end(client)
    client.wait(lambda: not client.app_process(job), "the app to end")
    client.start()
    report = expect_right_output(client, job)
    assert len(report.said("start")) == 2, "starts that stderr tells of"
    assert report.said("append") == ["a", "b", "c"], "steps carried out"


def test_a_part_that_was_uploaded_and_deleted_is_not_missed_after_a_crash(lab):
    """A task goes on from its checkpoint, though the part that it had uploaded is gone."""
    project = lab.project()
    steps = "append part a append out b upload part await-upload part hold append out c"
    job = project.add_job(steps, outputs=["part", "out"])
    client = lab.client(project)
    part = client.project_dir(project) / job.outputs["part"].name
    client.wait(lambda: job.uploaded("part") and not part.exists(), "the part to go", 90)
    client.cut_power()
    client.start()
    client.release_until_ended(job)
    report = client.finish(job)
    assert (job.output("part"), job.output("out")) == (b"a", b"bc"), "outputs"
    assert report.said("append") == ["a", "b", "c"], "it started over"


def test_a_task_sent_again_after_a_lost_state_gives_the_right_output(lab):
    """A task that is sent again does not add to the output of its forgotten first attempt."""
    client, job = start_appending(lab)
    client.stop()
    for path in client.state_files():
        path.unlink()
    client.start()
    expect_right_output(client, job)
    assert job.times_sent == 2, "times sent"


@pytest.mark.parametrize("part", ["project folder", "output", "slot", "checkpoint"])
def test_a_part_deleted_while_the_core_is_stopped_gives_the_right_output(lab, part):
    """A task that has lost one part starts again without the others."""
    client, job = start_appending(lab)
    client.stop()
    folder, slot = client.project_dir(job.project), client.slot(job)
    path = {
        "project folder": folder,
        "output": folder / job.outputs["out"].name,
        "slot": slot,
        "checkpoint": slot / "checkpoint",
    }[part]
    if path.is_dir():
        shutil.rmtree(path)
    else:
        path.unlink()
    client.start()
    expect_right_output(client, job)


def test_a_project_folder_emptied_under_a_running_task_gives_the_right_output(lab):
    """A task that ends well after its partial output was deleted is run again."""
    client, job = start_appending(lab)
    for path in client.project_dir(job.project).iterdir():
        path.unlink()
    expect_right_output(client, job)


def test_an_output_that_is_ahead_of_its_checkpoint_gives_the_right_output(lab):
    """As when a backup of all but `projects/` is put back."""
    client, job = start_appending(lab)
    client.stop()
    with (client.project_dir(job.project) / job.outputs["out"].name).open("ab") as output:
        output.write(b"c")
    client.start()
    expect_right_output(client, job)


def test_a_checkpoint_made_from_a_damaged_input_is_not_resumed(lab):
    """The input is damaged under the running task, and the core is killed before it sees that."""
    project = lab.project()
    table = File(b"right table", name="table")
    body = """
touch ticks.started
until [ -e release ]; do sleep 0.1; done
[ -e saved ] || { cp "$(sed 's/<[^>]*>//g' in)" draft; mv draft saved; }
until [ -e ../../projects/*/end ]; do sleep 0.1; done
cp saved out
"""
    app = project.add_script("reader", body)
    job = project.add_job("", {"in": table}, {"out": Output(copy=True)}, app)
    client = lab.client(project)
    slot = client.wait(lambda: next(client.dir.glob("slots/*/ticks.started"), None), "it").parent
    (client.project_dir(project) / table.name).write_bytes(b"wrong table")
    (slot / "release").touch()
    client.wait((slot / "saved").exists, "the checkpoint")
    client.cut_power()
    (client.project_dir(project) / "end").touch()
    client.start()

    def released():
        for started in client.dir.glob("slots/*/ticks.started"):
            with contextlib.suppress(FileNotFoundError):
                started.with_name("release").touch()
        return job.uploaded()

    assert client.wait(released, "the upload") == table.data, "output"
