"""The C library's heap."""

import ctypes


def give_back_memory() -> None:
    """glibc keeps what is freed amid what is not, until it is asked. Others lack the call."""
    if trim := getattr(ctypes.CDLL(None), "malloc_trim", None):
        trim(ctypes.c_size_t(0))
