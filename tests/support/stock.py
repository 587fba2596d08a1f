"""Builds the files of a stock data directory, for scenarios and imports."""

import hashlib
import os
import shutil

from tests.support.folders import FIELD_CASES

URL = "http://alpha.example/"


def tag(name, /, *children, **fields):
    """An element. A field that is True is a flag, and one that is None is left out."""
    leaves = (
        f"<{key}/>" if value is True else f"<{key}>{value}</{key}>"
        for key, value in fields.items()
        if value is not None
    )
    return "\n".join((f"<{name}>", *leaves, *children, f"</{name}>"))


def scenario(directory, *items, cpus=1, gpus=0, **prefs):
    cuda = tag("coprocs", tag("coproc_cuda", count=gpus, peak_flops=1e11))
    host = tag("host_info", cuda, p_ncpus=cpus, p_fpops=1e9, m_nbytes=16e9)
    directory.mkdir(exist_ok=True)
    (directory / "client_state.xml").write_text(tag("client_state", host, *items))
    (directory / "global_prefs_override.xml").write_text(tag("global_preferences", **prefs))
    return directory


def supplier(name, hours=1, latency_hours=100, share=100, **app):
    """A project of a scenario, with one app for one CPU."""
    sizes = {"fpops_est": hours * 3600e9, "latency_bound": latency_hours * 3600}
    return "\n".join(
        (
            tag(
                "project",
                master_url=f"http://{name}.example/",
                project_name=name,
                resource_share=share,
            ),
            tag("app", name=name, **sizes, **app),
            tag("app_version", app_name=name, version_num=1, flops=1e9),
        )
    )


def job(name, state=2, app="sieve", fpops=3600e9, inputs=(), outputs=(), usage=(), **result):
    def refs(names):
        return (tag("file_ref", file_name=each, open_name=each[-3:]) for each in names)

    result = {"report_deadline": 1.9e9, "version_num": 100, **result}
    sizes = {"rsc_fpops_est": fpops, "rsc_fpops_bound": fpops * 100}
    workunit = tag("workunit", *refs(inputs), *usage, name=f"{name}_wu", app_name=app, **sizes)
    return workunit + tag(
        "result", *refs(outputs), name=name, wu_name=f"{name}_wu", state=state, **result
    )


class StockDirectory:
    """One project, with the app `sieve` and its unsigned program."""

    def __init__(self, path, url=URL, project_id="alpha.example"):
        self.path, self.url, self.id = path, url, project_id
        self.project = {"hostid": 7, "rpc_seqno": 41, "scheduler_url": url + "cgi"}
        self.items, self.active, self.globals = [], [], []
        self.files = path / "projects" / project_id
        self.files.mkdir(parents=True)
        self.program = {"data": b"#!/bin/sh\n"}
        self.account = {"master_url": url, "authenticator": "key", "project_name": "Alpha"}

    def file(self, name, data=None, status=1, **fields):
        if data is not None:
            (self.files / name).write_bytes(data)
            fields = {"nbytes": len(data), "md5_cksum": hashlib.md5(data).hexdigest(), **fields}
        return tag("file", name=name, status=status, **fields)

    def slot(self, number, name, listed=True, **figures):
        path = self.path / "slots" / str(number)
        path.mkdir(parents=True)
        (path / "checkpoint").write_text(name)
        if listed:
            names = {"project_master_url": self.url, "result_name": name}
            self.active.append(tag("active_task", **names, slot=number, **figures))
        return path

    def save(self):
        version = tag(
            "app_version",
            tag("file_ref", file_name="sieve_100", main_program=True),
            app_name="sieve",
            version_num=100,
            platform="x86_64-pc-linux-gnu",
            flops=1e9,
        )
        state = tag(
            "client_state",
            tag("project", master_url=self.url, **self.project),
            tag("app", name="sieve"),
            self.file("sieve_100", executable=True, **self.program),
            version,
            *self.items,
            tag("active_task_set", *self.active),
            *self.globals,
        )
        (self.path / "client_state.xml").write_text(state)
        (self.path / f"account_{self.id}.xml").write_text(tag("account", **self.account))
        return self.path


def copy_field_case(name, target):
    shutil.copytree(FIELD_CASES / name, target, dirs_exist_ok=True, copy_function=shutil.copyfile)
    for path in (target, *target.rglob("*")):
        path.chmod(0o755 if path.is_dir() else 0o644)
    return target


def snapshot(directory):
    """Everything that could change in a tree."""

    def describe(path):
        status = path.lstat()
        content = os.readlink(path) if path.is_symlink() else path.is_file() and path.read_bytes()
        return status.st_mode, status.st_uid, status.st_mtime_ns, content

    return {path: describe(path) for path in (directory, *directory.rglob("*"))}
