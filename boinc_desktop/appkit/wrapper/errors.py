"""The errors that end a wrapped job, each with its exit status."""


class JobError(Exception):
    """The job cannot go on. The message names the cause."""

    status = 206  # BOINC's code for a failure to set up


class ProgramError(JobError):
    """One of the job's programs failed, or could not be started."""

    status = 195  # BOINC's code for a wrapper's child that failed
