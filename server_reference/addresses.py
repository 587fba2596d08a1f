"""Where a project's services are, below its master URL."""

SCHEDULER = "cgi"
UPLOAD_HANDLER = "file_upload_handler"
DOWNLOADS = "download"
