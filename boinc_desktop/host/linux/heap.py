"""The C library's heap."""

import ctypes

_MOST_ARENAS = -8  # M_ARENA_MAX


def share_one_heap() -> None:
    """Before any thread starts. glibc would make up to eight per processor, and each would keep
    the largest buffer that it ever held. Python's threads take turns anyway."""
    if tune := getattr(ctypes.CDLL(None), "mallopt", None):
        tune(_MOST_ARENAS, 1)


def give_back_memory() -> None:
    """glibc keeps what is freed amid what is not, until it is asked. Others lack the call."""
    if trim := getattr(ctypes.CDLL(None), "malloc_trim", None):
        trim(ctypes.c_size_t(0))
