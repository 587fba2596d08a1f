"""The `boinc-desktop` command. `main` lists the subcommands and the module of each."""
