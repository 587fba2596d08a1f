"""Describes instances to a client: their apps, versions, files, workunits and results."""

from collections.abc import Iterable
from dataclasses import replace

from sqlalchemy import Connection, select

from boinc_desktop.protocol.codes import PROTOCOL_VERSION_TEXT
from boinc_desktop.protocol.scheduler import SchedulerReply
from boinc_desktop.protocol.uploads import UploadPermit
from boinc_desktop.protocol.work import App, AppVersion, FileInfo, FileRef, Result, Workunit

from .addresses import DOWNLOADS, UPLOAD_HANDLER
from .database import Row
from .jobs import job_of, outputs_of
from .project import Project
from .schema import app_versions, apps, files, job_inputs, version_files


def with_work(
    reply: SchedulerReply, db: Connection, project: Project, host: Row, sent: Iterable[Row]
) -> SchedulerReply:
    offer = _Offer(db, project, reply.master_url, host.flops)
    for instance in sent:
        offer.add(instance)
    return replace(
        reply,
        apps=tuple(offer.apps.values()),
        file_infos=tuple(offer.files.values()),
        app_versions=tuple(offer.versions.values()),
        workunits=tuple(offer.workunits),
        results=tuple(offer.results),
    )


class _Offer:
    def __init__(self, db: Connection, project: Project, url: str, flops: float) -> None:
        self._db = db
        self._project = project
        self._url = url
        self._flops = flops
        self.apps: dict[str, App] = {}
        self.files: dict[str, FileInfo] = {}
        self.versions: dict[int, AppVersion] = {}
        self.workunits: list[Workunit] = []
        self.results: list[Result] = []

    def add(self, instance: Row) -> None:
        job = job_of(self._db, instance)
        version = self.versions.get(instance.version_id) or self._add_version(instance.version_id)
        inputs = select(job_inputs, files).join(files).where(job_inputs.c.job_id == job.id)
        self.workunits.append(
            Workunit(
                name=job.name,
                app_name=job.app,
                rsc_fpops_est=job.fpops_estimate,
                rsc_fpops_bound=job.fpops_bound,
                rsc_memory_bound=job.memory_bound,
                rsc_disk_bound=job.disk_bound,
                command_line=job.command_line,
                file_refs=tuple(self._add_input(row) for row in self._db.execute(inputs)),
            )
        )
        outputs = outputs_of(job, instance)
        for output in outputs:
            permit = UploadPermit(output.file_name, max_nbytes=output.max_nbytes)
            self.files[output.file_name] = FileInfo(
                output.file_name,
                upload_url=(self._url + UPLOAD_HANDLER,),
                max_nbytes=output.max_nbytes,
                xml_signature=self._project.upload_key.sign(permit.signed_text),
            )
        self.results.append(
            Result(
                name=instance.name,
                wu_name=job.name,
                report_deadline=instance.deadline,
                platform=version.platform,
                version_num=version.version_num,
                plan_class=version.plan_class,
                report_immediately=job.report_immediately,
                file_refs=tuple(FileRef(one.file_name, one.open_name) for one in outputs),
            )
        )

    def _add_version(self, version_id: int) -> AppVersion:
        query = select(app_versions, apps.c.title).join(apps).where(app_versions.c.id == version_id)
        row = self._db.execute(query).one()
        parts = select(version_files, files).join(files)
        refs = []
        for part in self._db.execute(parts.where(version_files.c.version_id == version_id)):
            signed = replace(self._download(part), file_signature=part.signature, executable=True)
            self.files[part.name] = signed
            refs.append(FileRef(part.name, part.open_name, main_program=part.main_program))
        self.apps[row.app] = App(row.app, row.title)
        self.versions[version_id] = AppVersion(
            app_name=row.app,
            version_num=row.number,
            platform=row.platform,
            plan_class=row.plan_class,
            api_version=PROTOCOL_VERSION_TEXT,
            flops=self._flops,
            file_refs=tuple(refs),
        )
        return self.versions[version_id]

    def _add_input(self, row: Row) -> FileRef:
        self.files.setdefault(row.name, self._download(row))
        return FileRef(row.name, row.open_name)

    def _download(self, file: Row) -> FileInfo:
        url = f"{self._url}{DOWNLOADS}/{file.name}"
        return FileInfo(file.name, download_url=(url,), nbytes=file.nbytes, md5_cksum=file.md5)
