"""BOINC's XML dialect and one declaration per wire record. No I/O."""
