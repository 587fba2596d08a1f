"""Describes an x86 processor by the CPUID instruction, since Windows does not even report FMA.

The instruction is run from a page of machine code. The names of the features are those of BOINC's
`client/hostinfo_win.cpp`.
"""

import ctypes
import functools
import struct
from collections.abc import Callable
from ctypes import c_size_t, c_uint32
from ctypes.wintypes import BOOL, DWORD, LPVOID

from ..processor import Processor
from . import api

Registers = tuple[int, int, int, int]
_EAX, _EBX, _ECX, _EDX = range(4)
_EXTENDED = 0x80000000

# void cpuid(uint32_t leaf, uint32_t registers[4]), in the x64 calling convention.
_CODE = bytes.fromhex(
    "49 89 d8"  # mov r8, rbx
    "49 89 d1"  # mov r9, rdx
    "89 c8"  # mov eax, ecx
    "31 c9"  # xor ecx, ecx
    "0f a2"  # cpuid
    "41 89 01"  # mov [r9], eax
    "41 89 59 04"  # mov [r9+4], ebx
    "41 89 49 08"  # mov [r9+8], ecx
    "41 89 51 0c"  # mov [r9+12], edx
    "4c 89 c3"  # mov rbx, r8
    "c3"  # ret
)
_MEM_COMMIT, _MEM_RESERVE, _PAGE_READWRITE, _PAGE_EXECUTE_READ = 0x1000, 0x2000, 0x04, 0x20

# What a feature needs besides its bit: a vendor, or registers that Windows saves.
AVX, AVX512 = "avx", "avx512"
_ANY, _INTEL, _AMD = "", "GenuineIntel", "AuthenticAMD"
_FEATURES = (  # need, leaf, register, then each bit and its name as the stock client spells it
    (_ANY, 1, _EDX, "0 fpu 1 vme 2 de 3 pse 4 tsc 5 msr 6 pae 7 mce 8 cx8 9 apic 11 sep 12 mtrr"),
    (_ANY, 1, _EDX, "13 pge 14 mca 15 cmov 16 pat 17 pse36 18 psn 19 clflush 21 dts 22 acpi"),
    (_ANY, 1, _EDX, "23 mmx 24 fxsr 25 sse 26 sse2 27 ss 28 htt 29 tm"),
    (_ANY, 1, _ECX, "0 pni 1 pclmulqdq 9 ssse3 13 cx16 19 sse4_1 20 sse4_2 22 movebe 23 popcnt"),
    (_ANY, 1, _ECX, "25 aes 30 rdrand"),
    (_ANY, _EXTENDED + 1, _EDX, "11 syscall 20 nx 29 lm"),
    (AVX, 1, _ECX, "12 fma 28 avx 29 f16c"),
    (AVX, 7, _EBX, "5 avx2 19 adx"),
    (AVX, 7, _ECX, "8 gfni 9 vaes 10 vpclmulqdq"),
    (AVX512, 7, _EBX, "16 avx512f 17 avx512dq 21 avx512ifma 26 avx512pf 27 avx512er 28 avx512cd"),
    (AVX512, 7, _EBX, "30 avx512bw 31 avx512vl"),
    (AVX512, 7, _ECX, "1 avx512vbmi 6 avx512_vbmi2 11 avx512_vnni 12 avx512_bitalg"),
    (AVX512, 7, _ECX, "14 avx512_vpopcntdq"),
    (_INTEL, 1, _ECX, "5 vmx 6 smx 8 tm2 18 dca"),
    (_INTEL, 1, _EDX, "31 pbe"),
    (_AMD, _EXTENDED + 1, _ECX, "2 svm 6 sse4a 9 osvw 10 ibs 11 xop 12 skinit 13 wdt 15 lwp"),
    (_AMD, _EXTENDED + 1, _ECX, "16 fma4 17 tce 18 cvt16 21 tbm 22 topx"),
    (_AMD, _EXTENDED + 1, _EDX, "26 page1gb 27 rdtscp 30 3dnowext 31 3dnow"),
    (_ANY, 7, _EBX, "0 fsgsbase 3 bmi1 4 hle 7 smep 8 bmi2"),
)
_STATE_MASKS = {AVX: 0b110, AVX512: 0b11100110}


def processor() -> Processor:
    state = api.function("kernel32.GetEnabledXStateFeatures", ctypes.c_uint64)()
    return decode(_cpuid, {name for name, mask in _STATE_MASKS.items() if state & mask == mask})


def decode(cpuid: Callable[[int], Registers], saved: set[str]) -> Processor:
    """`cpuid` runs CPUID for a leaf. `saved` names the register sets that Windows preserves."""

    def leaf(number: int) -> Registers:
        return cpuid(number) if number <= cpuid(number & _EXTENDED)[_EAX] else (0, 0, 0, 0)

    vendor = _text(*(leaf(0)[register] for register in (_EBX, _EDX, _ECX)))
    name = _text(*(word for part in (2, 3, 4) for word in leaf(_EXTENDED + part)))
    signature = leaf(1)[_EAX]
    family = (signature >> 8 & 0xF) + (signature >> 20 & 0xFF)
    model = (signature >> 12 & 0xF0) + (signature >> 4 & 0xF)
    met = {_ANY, _AMD if vendor == "HygonGenuine" else vendor, *saved}
    features = []
    for need, number, register, table in _FEATURES:
        bits, words = leaf(number)[register] if need in met else 0, table.split()
        pairs = zip(words[::2], words[1::2], strict=True)
        features += [feature for bit, feature in pairs if bits >> int(bit) & 1]
    return Processor(
        vendor=vendor,
        model=f"{name} [Family {family} Model {model} Stepping {signature & 0xF}]".strip(),
        features=" ".join(features),
        cache=(leaf(_EXTENDED + 6)[_ECX] >> 16) * 1024.0 or -1.0,
    )


def _text(*words: int) -> str:
    packed = struct.pack(f"<{len(words)}I", *words).partition(b"\0")[0]
    return " ".join(packed.decode("ascii", "ignore").split())


@functools.cache
def _cpuid(leaf: int) -> Registers:
    registers = (c_uint32 * 4)()
    _instruction()(leaf, registers)
    return registers[0], registers[1], registers[2], registers[3]


@functools.cache
def _instruction() -> Callable[[int, object], None]:
    allocate = api.function("kernel32.VirtualAlloc", LPVOID, LPVOID, c_size_t, DWORD, DWORD)
    protect = api.function("kernel32.VirtualProtect", BOOL, LPVOID, c_size_t, DWORD, LPVOID)
    page = allocate(None, len(_CODE), _MEM_COMMIT | _MEM_RESERVE, _PAGE_READWRITE)
    api.require(page, "VirtualAlloc")
    ctypes.memmove(page, _CODE, len(_CODE))
    api.require(
        protect(page, len(_CODE), _PAGE_EXECUTE_READ, ctypes.byref(DWORD())), "VirtualProtect"
    )
    flush = api.function("kernel32.FlushInstructionCache", BOOL, LPVOID, LPVOID, c_size_t)
    flush(api.CURRENT_PROCESS, page, len(_CODE))
    return ctypes.CFUNCTYPE(None, c_uint32, LPVOID)(page)
