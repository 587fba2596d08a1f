from pathlib import Path

# The groups that `make test` runs. Any other runs when its file is named on the command line.
GROUPS = ["loop", "integrity", "beyond"]

collect_ignore = [
    path.name
    for path in Path(__file__).parent.glob("test_*.py")
    if path.stem.removeprefix("test_") not in GROUPS
]
