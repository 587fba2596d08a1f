"""The parts of a job: apps, versions, files, workunits and results (`client/client_types.h`)."""

from typing import Annotated

from msgspec import Struct

from .codec import Amount, Block, Digit, Form, Raw, Tag, Text, record
from .codes import TaskState
from .urls import with_scheme

Size = Annotated[Amount, Form.SPARSE]


@record("file_ref")
class FileRef(Struct, frozen=True):
    """Binds a project file to the name that an app opens in its slot."""

    file_name: str
    open_name: str = ""
    main_program: bool = False
    copy_file: bool = False
    optional: bool = False

    @property
    def slot_name(self) -> str:
        return self.open_name or self.file_name


FileRefs = Annotated[tuple[FileRef, ...], Tag("file_ref"), Form.ESSENTIAL]


@record("file_info")
class FileInfo(Struct, frozen=True):
    name: str
    url: tuple[str, ...] = ()
    download_url: tuple[str, ...] = ()
    upload_url: tuple[str, ...] = ()
    gzipped_url: tuple[str, ...] = ()
    nbytes: Size = 0.0
    gzipped_nbytes: Size = 0.0
    max_nbytes: Size = 0.0
    md5_cksum: str = ""
    file_signature: Block = ""
    xml_signature: Block = ""
    executable: bool = False
    sticky: bool = False
    sticky_lifetime: Size = 0.0
    gzip_when_done: bool = False
    status: int | None = None  # of a sticky file listed in a request

    # A plain <url> is for uploads exactly when it names the upload handler.

    @property
    def download_urls(self) -> tuple[str, ...]:
        plain = tuple(url for url in self.url if "file_upload_handler" not in url)
        return tuple(map(with_scheme, self.gzipped_url or self.download_url + plain))

    @property
    def upload_urls(self) -> tuple[str, ...]:
        plain = tuple(url for url in self.url if "file_upload_handler" in url)
        return tuple(map(with_scheme, self.upload_url + plain))


@record("app")
class App(Struct, frozen=True):
    name: str
    user_friendly_name: str = ""
    non_cpu_intensive: Digit = False
    fraction_done_exact: bool = False
    sporadic: bool = False  # its tasks run all the time, and compute when they ask to


@record("coproc")
class CoprocUse(Struct, frozen=True):
    type: str
    count: Amount = 1.0


@record("app_version")
class AppVersion(Struct, frozen=True):
    app_name: str
    version_num: int = 0
    platform: str = ""
    plan_class: str = ""
    api_version: str = ""
    avg_ncpus: Amount = 1.0
    flops: Amount = 0.0
    cmdline: str = ""
    file_prefix: str = ""
    coproc: CoprocUse | None = None
    gpu_ram: Size = 0.0
    is_wrapper: bool = False
    dont_throttle: bool = False
    needs_network: bool = False
    file_refs: FileRefs = ()


@record("workunit")
class Workunit(Struct, frozen=True):
    """A job. One of BUDA, where one wrapper runs many apps, also says what it uses."""

    name: str
    app_name: str
    version_num: int | None = None  # in GUI RPC and state files
    rsc_fpops_est: Amount = 0.0
    rsc_fpops_bound: Amount = 4e9 * 7 * 86400  # as in BOINC's WORKUNIT::parse
    rsc_memory_bound: Amount = 0.0
    rsc_disk_bound: Amount = 0.0
    command_line: str = ""
    job_keyword_ids: str = ""
    file_refs: FileRefs = ()
    sub_appname: str = ""  # the name for people of the app inside the wrapper
    plan_class: str = ""
    avg_ncpus: Size = 0.0
    flops: Size = 0.0
    coproc: CoprocUse | None = None
    cmdline: str = ""

    @property
    def has_usage(self) -> bool:
        """Whether its last four fields stand in for those of the app version."""
        return self.avg_ncpus > 0 or self.coproc is not None


@record("result")
class Result(Struct, frozen=True):
    """One instance of a workunit, as a scheduler hands it out."""

    name: str
    wu_name: str
    report_deadline: Amount = 0.0
    platform: str = ""
    version_num: int = 0
    plan_class: Text = ""
    report_immediately: bool = False
    file_refs: FileRefs = ()


@record("result")
class ResultReport(Struct, frozen=True):
    """A finished result, as a client reports it."""

    name: str
    final_cpu_time: float = 0.0
    final_elapsed_time: float = 0.0
    exit_status: int = 0
    state: TaskState = TaskState.NEW
    platform: str = ""
    version_num: int = 0
    plan_class: str = ""
    final_peak_working_set_size: Size = 0.0
    final_peak_swap_size: Size = 0.0
    final_peak_disk_usage: Size = 0.0
    app_version_num: int = 0
    stderr_out: Raw = ""
    file_infos: Annotated[tuple[FileInfo, ...], Tag("file_info")] = ()

    @property
    def succeeded(self) -> bool:
        return self.state is TaskState.UPLOADED and self.exit_status == 0


@record("app_info")
class AppInfo(Struct, frozen=True):
    """app_info.xml, in which a volunteer names programs of their own (the anonymous platform)."""

    apps: Annotated[tuple[App, ...], Tag("app")] = ()
    file_info: tuple[FileInfo, ...] = ()
    file: tuple[FileInfo, ...] = ()  # a newer name for the same
    app_versions: Annotated[tuple[AppVersion, ...], Tag("app_version")] = ()

    @property
    def files(self) -> tuple[FileInfo, ...]:
        return self.file_info + self.file
