"""`boinc-desktop demo`: two projects, an account manager and two volunteers on this computer."""
