"""Describes tasks to a client: their apps, versions, files, workunits and results."""

from collections.abc import Iterable
from typing import Any

from boinc_desktop.protocol.codes import PROTOCOL_VERSION_TEXT
from boinc_desktop.protocol.uploads import UploadCertificate
from boinc_desktop.protocol.work import (
    App,
    AppVersion,
    CoprocUse,
    FileInfo,
    FileRef,
    Result,
    Workunit,
)

from ..addresses import DOWNLOADS, UPLOAD_HANDLER
from ..db.unit_of_work import UnitOfWork
from ..jobs.apps import VersionRow
from ..jobs.downloads import Download
from .app_versions import VersionChoice
from .dispatch import SentTask


def describe_work(uow: UnitOfWork, url: str, tasks: Iterable[SentTask]) -> dict[str, Any]:
    """The fields of a `SchedulerReply` that describe these tasks."""
    records = _WorkRecords(uow, url)
    for task in tasks:
        records.add(task)
    return {
        "apps": tuple(records.apps.values()),
        "file_infos": tuple(records.files.values()),
        "app_versions": tuple(records.versions.values()),
        "workunits": tuple(records.workunits),
        "results": tuple(records.results),
    }


def _command_line(version: VersionRow, arguments: str) -> str:
    """A job's command line. The marks tell the wrapper its arguments from what a client adds."""
    start, end = (
        "--passthrough_child " * version.wrapped,
        " --end_passthrough" * version.marks_arguments,
    )
    return start + arguments + end


class _WorkRecords:
    """Collects the records for a reply, with each app, version and file only once."""

    def __init__(self, uow: UnitOfWork, url: str) -> None:
        self._uow = uow
        self._url = url
        self.apps: dict[str, App] = {}
        self.files: dict[str, FileInfo] = {}
        self.versions: dict[int, AppVersion] = {}
        self.workunits: list[Workunit] = []
        self.results: list[Result] = []

    def add(self, task: SentTask) -> None:
        job, spec, version = task.job, task.job.spec, task.choice.version
        if version.id not in self.versions:
            self._add_version(task.choice)
        # A plain program cannot follow BOINC's link files, so it gets real ones.
        copied = version.wrapped
        inputs, outputs = [], []
        for one in spec.inputs:
            if one.file.name not in self.files:
                self.files[one.file.name] = self._download(one.file, sticky=one.sticky)
            inputs.append(FileRef(one.file.name, one.open_name, copy_file=copied))
        for number, output in enumerate(spec.outputs):
            name = task.instance.file_name(number)
            permit = UploadCertificate(name, max_nbytes=output.max_nbytes)
            self.files[name] = FileInfo(
                name,
                upload_url=(self._url + UPLOAD_HANDLER,),
                max_nbytes=output.max_nbytes,
                xml_signature=self._uow.project.certificate(permit),
            )
            outputs.append(FileRef(name, output.open_name, False, copied, output.optional))
        self.workunits.append(
            Workunit(
                name=job.workunit_name,
                app_name=job.app,
                rsc_fpops_est=spec.fpops_estimate,
                rsc_fpops_bound=spec.fpops_bound,
                rsc_memory_bound=task.choice.usage.memory or spec.memory_bound,
                rsc_disk_bound=spec.disk_bound,
                command_line=_command_line(version, spec.command_line),
                job_keyword_ids=" ".join(map(str, spec.keywords)),
                file_refs=tuple(inputs),
            )
        )
        self.results.append(
            Result(
                name=task.instance.name,
                wu_name=job.workunit_name,
                report_deadline=task.instance.deadline,
                platform=version.platform,
                version_num=version.number,
                plan_class=version.plan_class,
                report_immediately=spec.report_immediately,
                file_refs=tuple(outputs),
            )
        )

    def _add_version(self, choice: VersionChoice) -> None:
        version, usage = choice.version, choice.usage
        app = self._uow.catalogue.apps[version.app]
        for part in version.parts:
            self.files[part.file.name] = self._download(part.file, part.signature)
        self.apps[app.name] = App(app.name, app.title, app.rules.non_cpu_intensive)
        self.versions[version.id] = AppVersion(
            app_name=app.name,
            version_num=version.number,
            platform=version.platform,
            plan_class=version.plan_class,
            api_version=PROTOCOL_VERSION_TEXT,
            avg_ncpus=usage.cpus,
            flops=choice.flops,
            cmdline=usage.command_line,
            coproc=CoprocUse(usage.gpu, usage.gpus) if usage.gpu else None,
            gpu_ram=usage.gpu_memory,
            is_wrapper=version.wrapped,
            file_refs=tuple(
                FileRef(
                    part.file.name,
                    part.open_name,
                    main_program=part.main_program,
                    copy_file=version.wrapped and not part.main_program,
                )
                for part in version.parts
            ),
        )

    def _download(self, file: Download, signature: str = "", sticky: bool = False) -> FileInfo:
        return FileInfo(
            file.name,
            download_url=(f"{self._url}{DOWNLOADS}/{file.name}",),
            nbytes=file.nbytes,
            md5_cksum=file.md5,
            file_signature=signature,
            executable=bool(signature),
            sticky=sticky,
        )
