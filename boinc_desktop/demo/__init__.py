"""`boinc-desktop demo`: a project and two volunteers on this computer."""
