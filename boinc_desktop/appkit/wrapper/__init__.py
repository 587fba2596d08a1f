"""Runs programs that know nothing of BOINC, as a job.xml describes."""
