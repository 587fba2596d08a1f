"""Runs programs that know nothing of BOINC, as a job.xml describes.

It takes the same file and options as BOINC's `samples/wrapper/wrapper.cpp`.
"""
