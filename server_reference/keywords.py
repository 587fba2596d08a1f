"""BOINC's keywords for sciences and continents, by the names that the commands take."""

from collections.abc import Iterable

from msgspec import Struct

from .errors import ProjectError


class Keyword(Struct, frozen=True):
    """A keyword. Clients and projects know it by its number."""

    number: int
    label: str
    parent: str = ""


KEYWORDS = {
    "ai": Keyword(16, "Artificial intelligence"),
    "astronomy": Keyword(1, "Astronomy"),
    "cosmology": Keyword(5, "Cosmology", "astronomy"),
    "gravitational-waves": Keyword(4, "Gravitational waves", "astronomy"),
    "pulsars": Keyword(3, "Pulsars", "astronomy"),
    "biology": Keyword(9, "Biology and medicine"),
    "diseases": Keyword(13, "Diseases", "biology"),
    "drugs": Keyword(10, "Drug discovery", "biology"),
    "genetics": Keyword(12, "Genetics", "biology"),
    "proteins": Keyword(11, "Proteins", "biology"),
    "chemistry": Keyword(62, "Chemistry"),
    "earth": Keyword(29, "Earth sciences"),
    "climate": Keyword(35, "Climate", "earth"),
    "environment": Keyword(34, "Environment", "earth"),
    "mathematics": Keyword(15, "Mathematics and computing"),
    "cryptography": Keyword(33, "Cryptography", "mathematics"),
    "number-theory": Keyword(32, "Number theory", "mathematics"),
    "physics": Keyword(6, "Physics"),
    "nanoscience": Keyword(8, "Nanoscience", "physics"),
    "particles": Keyword(7, "Particle physics", "physics"),
    "africa": Keyword(70, "Based in Africa"),
    "americas": Keyword(23, "Based in the Americas"),
    "asia": Keyword(22, "Based in Asia"),
    "europe": Keyword(20, "Based in Europe"),
    "oceania": Keyword(17, "Based in Oceania"),
}


def with_parents(names: Iterable[str]) -> list[str]:
    """These keywords and their parents: a project about proteins is about biology too."""
    wanted = set()
    for name in names:
        if (keyword := KEYWORDS.get(name := name.lower())) is None:
            raise ProjectError(f"{name!r} is not a keyword; --help lists them")
        wanted |= {name, keyword.parent}
    return [name for name in KEYWORDS if name in wanted]


def numbers_of(keywords: Iterable[int | str]) -> tuple[int, ...]:
    """The sorted numbers of keywords that are given by name or by number."""
    numbers, names = set(), []
    for keyword in keywords:
        if isinstance(keyword, str) and not keyword.isdecimal():
            names.append(keyword)
        else:
            numbers.add(int(keyword))
    return tuple(sorted(numbers.union(KEYWORDS[name].number for name in with_parents(names))))
