"""Runs science apps and handles their files. It decides nothing; the core's drivers call it.

- Files: `layout` names them, `task_setup` fills a slot, `manifests` checks it before a resume, and
  `outputs` takes the results out.
- Processes: a `runner` starts a `supervisor` for each task, which talks to the app through `shmem`
  and to the core in `runner_protocol`.
- `linux/`, `macos/` and `windows/` hold each system's runner and sandbox, and `posix/` what the
  first two share.
"""
