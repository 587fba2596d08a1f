"""The standard benchmark sequences of the 2D HP model.

They come from Unger and Moult, J. Mol. Biol. 231 (1993). The energies are the lowest known; for
some of the longer chains, later searches found lower ones than that paper did.
"""

from msgspec import Struct


class Benchmark(Struct, frozen=True):
    sequence: str
    best_known: int


BENCHMARKS = (
    Benchmark("HPHPPHHPHPPHPHHPPHPH", -9),
    Benchmark("HHPPHPPHPPHPPHPPHPPHPPHH", -9),
    Benchmark("PPHPPHHPPPPHHPPPPHHPPPPHH", -8),
    Benchmark("PPPHHPPHHPPPPPHHHHHHHPPHHPPPPHHPPHPP", -14),
    Benchmark("PPHPPHHPPHHPPPPPHHHHHHHHHHPPPPPPHHPPHHPPHPPHHHHH", -23),
    Benchmark("HHPHPHPHPHHHHPHPPPHPPPHPPPPHPPPHPPPHPHHHHPHPHPHPHH", -21),
    Benchmark("PPHHHPHHHHHHHHPPPHHHHHHHHHHPHPPPHHHHHHHHHHHHPPPPHHHHHHPHHPHP", -36),
    Benchmark("HHHHHHHHHHHHPHPHPPHHPPHHPPHPPHHPPHHPPHPPHHPPHHPPHPHPHHHHHHHHHHHH", -42),
)
