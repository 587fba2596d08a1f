"""What BOINC's daemons do: the transitioner, the validator, credit and periodic tasks."""
