"""The numbers of the system calls that the sandbox refuses, inspects or traces."""

import os
import struct

X86_64, I386, ARM64, ARM = ARCHITECTURES = (0xC000003E, 0x40000003, 0xC00000B7, 0x40000028)

# Each call's number on those four; None where it does not exist.
Numbers = dict[str, tuple[int | None, int | None, int | None, int | None]]

REFUSED: Numbers = {
    "ptrace": (101, 26, 117, 26),
    "process_vm_readv": (310, 347, 270, 376),
    "process_vm_writev": (311, 348, 271, 377),
    "pidfd_getfd": (438, 438, 438, 438),
    "io_uring_setup": (425, 425, 425, 425),
    "bpf": (321, 357, 280, 386),
    "perf_event_open": (298, 336, 241, 364),
    "userfaultfd": (323, 374, 282, 388),
    "syslog": (103, 103, 116, 103),
}
KEYS: Numbers = {
    "add_key": (248, 286, 217, 309),
    "request_key": (249, 287, 218, 310),
    "keyctl": (250, 288, 219, 311),
}
FOR_CONTAINERS: Numbers = {
    "unshare": (272, 310, 97, 337),
    "setns": (308, 346, 268, 375),
    "mount": (165, 21, 40, 21),
    "umount": (None, 22, None, None),
    "umount2": (166, 52, 39, 52),
    "open_tree": (428, 428, 428, 428),
    "move_mount": (429, 429, 429, 429),
    "fsopen": (430, 430, 430, 430),
    "fspick": (433, 433, 433, 433),
    "mount_setattr": (442, 442, 442, 442),
    "pivot_root": (155, 217, 41, 218),
    "chroot": (161, 61, 51, 61),
}
INSPECTED: Numbers = {
    "clone": (56, 120, 220, 120),
    "clone3": (435, 435, 435, 435),
    "ioctl": (16, 54, 29, 54),
    "prlimit64": (302, 340, 261, 369),
    "seccomp": (317, 354, 277, 383),
    "socketcall": (None, 102, None, None),
    "socket": (41, 359, 198, 281),
    "socketpair": (53, 360, 199, 288),
    "bind": (49, 361, 200, 282),
    "connect": (42, 362, 203, 283),
    "listen": (50, 363, 201, 284),
    "sendto": (44, 369, 206, 290),
    "sendmsg": (46, 370, 211, 296),
    "sendmmsg": (307, 345, 269, 374),
}
# The calls that take file names, by the positions of those among their arguments.
WITH_PATHS: dict[tuple[int, ...], Numbers] = {
    (0,): {
        "access": (21, 33, None, 33),
        "chdir": (80, 12, 49, 12),
        "chmod": (90, 15, None, 15),
        "chown": (92, 182, None, 182),
        "chown32": (None, 212, None, 212),
        "creat": (85, 8, None, 8),
        "execve": (59, 11, 221, 11),
        "getxattr": (191, 229, 8, 229),
        "lchown": (94, 16, None, 16),
        "lchown32": (None, 198, None, 198),
        "lgetxattr": (192, 230, 9, 230),
        "listxattr": (194, 232, 11, 232),
        "llistxattr": (195, 233, 12, 233),
        "lsetxattr": (189, 227, 6, 227),
        "lstat": (6, 107, None, 107),
        "lstat64": (None, 196, None, 196),
        "mkdir": (83, 39, None, 39),
        "mknod": (133, 14, None, 14),
        "open": (2, 5, None, 5),
        "readlink": (89, 85, None, 85),
        "rmdir": (84, 40, None, 40),
        "setxattr": (188, 226, 5, 226),
        "stat": (4, 106, None, 106),
        "stat64": (None, 195, None, 195),
        "statfs": (137, 99, 43, 99),
        "statfs64": (None, 268, None, 266),
        "truncate": (76, 92, 45, 92),
        "truncate64": (None, 193, None, 193),
        "unlink": (87, 10, None, 10),
        "utime": (132, 30, None, None),
        "utimes": (235, 271, None, 269),
    },
    (1,): {
        "execveat": (322, 358, 281, 387),
        "faccessat": (269, 307, 48, 334),
        "faccessat2": (439, 439, 439, 439),
        "fchmodat": (268, 306, 53, 333),
        "fchmodat2": (452, 452, 452, 452),
        "fchownat": (260, 298, 54, 325),
        "fstatat64": (None, 300, None, 327),
        "inotify_add_watch": (254, 292, 27, 317),
        "mkdirat": (258, 296, 34, 323),
        "mknodat": (259, 297, 33, 324),
        "newfstatat": (262, None, 79, None),
        "openat": (257, 295, 56, 322),
        "openat2": (437, 437, 437, 437),
        "readlinkat": (267, 305, 78, 332),
        "statx": (332, 383, 291, 397),
        "unlinkat": (263, 301, 35, 328),
        "utimensat": (280, 320, 88, 348),
        "utimensat_time64": (None, 412, None, 412),
    },
    (0, 1): {
        "link": (86, 9, None, 9),
        "rename": (82, 38, None, 38),
        "symlink": (88, 83, None, 83),
    },
    (0, 2): {"symlinkat": (266, 304, 36, 331)},
    (1, 3): {
        "linkat": (265, 303, 37, 330),
        "renameat": (264, 302, 38, 329),
        "renameat2": (316, 353, 276, 382),
    },
}
PATH_POSITIONS = {name: positions for positions, calls in WITH_PATHS.items() for name in calls}
# In the other calls, a name that is not the first argument follows its directory's descriptor.
WITHOUT_DIRECTORIES = {*WITH_PATHS[0, 1], "inotify_add_watch"}

NUMBERS: Numbers = REFUSED | KEYS | FOR_CONTAINERS | INSPECTED
for _calls in WITH_PATHS.values():
    NUMBERS |= _calls

# What 32-bit x86 programs ask of socketcall, with the number of arguments that each takes.
SOCKETCALLS = {
    1: ("socket", 3),
    2: ("bind", 3),
    3: ("connect", 3),
    4: ("listen", 2),
    8: ("socketpair", 4),
    11: ("sendto", 6),
    16: ("sendmsg", 3),
    20: ("sendmmsg", 4),
}


def number_of(name: str, architecture: int) -> int | None:
    return NUMBERS[name][ARCHITECTURES.index(architecture)]


def native_number(name: str) -> int | None:
    """The call's number for this interpreter."""
    wide = struct.calcsize("P") == 8
    if os.uname().machine.startswith(("arm", "aarch")):
        return number_of(name, ARM64 if wide else ARM)
    return number_of(name, X86_64 if wide else I386)
