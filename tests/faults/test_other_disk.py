"""Volunteers keep large projects on a second disk, by a link or a mount."""

import pytest

long = pytest.mark.long


@pytest.mark.parametrize(
    ("way", "folder"),
    [
        ("link", "one project"),
        pytest.param("link", "projects", marks=long),
        pytest.param("link", "slots", marks=long),
        pytest.param("mount", "projects", marks=long),
        pytest.param("mount", "slots", marks=long),
    ],
)
def test_a_task_is_done_with_a_folder_on_another_disk(lab, mount, way, folder):
    project = lab.project()
    job = project.add_job("upper in out", {"in": b"hi"}, ["out"])
    client = lab.client(start=False)
    place = client.project_dir(project) if folder == "one project" else client.dir / folder
    place.parent.mkdir(exist_ok=True)
    (disk := place if way == "mount" else lab.dir / "other").mkdir()
    mount("-t", "tmpfs", "-o", "size=48m,mode=755", "tmpfs", disk)
    if way == "link":
        place.symlink_to(disk)
    client.project_dir(project).mkdir(parents=True, exist_ok=True)
    client.start()
    client.attach(project)

    client.finish(job)
    (cut_short := client.project_dir(project) / ".draft-1234").write_text("half a copy")
    client.restart()

    assert job.output() == b"HI"
    assert not cut_short.exists() and not list(client.dir.glob("incoming/*/*"))
