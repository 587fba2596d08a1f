class JobError(Exception):
    """The job cannot go on. The message names the cause."""

    status = 206  # BOINC's code for a failure to set up


class ProgramError(JobError):
    status = 195  # BOINC's code for a wrapper's child that failed
