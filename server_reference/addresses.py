"""The paths of a project's services, below its master URL."""

SCHEDULER = "cgi"
UPLOAD_HANDLER = "file_upload_handler"
DOWNLOADS = "download"
