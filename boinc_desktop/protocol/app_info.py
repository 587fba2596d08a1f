"""app_info.xml, in which a volunteer names programs of their own (the anonymous platform)."""

from typing import Annotated

from msgspec import Struct

from .codec import Tag, record
from .work import App, AppVersion, FileInfo


@record("app_info")
class AppInfo(Struct, frozen=True):
    apps: Annotated[tuple[App, ...], Tag("app")] = ()
    file_info: tuple[FileInfo, ...] = ()
    file: tuple[FileInfo, ...] = ()  # a newer name for the same
    app_versions: Annotated[tuple[AppVersion, ...], Tag("app_version")] = ()

    @property
    def files(self) -> tuple[FileInfo, ...]:
        return self.file_info + self.file
