"""All that the engine knows. Anyone reads a table; only the subject that owns it writes."""

from .accounts import AccountTables
from .adoption import AdoptionTables
from .computer import ComputerTables
from .plans import PlanTables
from .projects import ProjectTables
from .work import WorkTables


class State(ProjectTables, WorkTables, ComputerTables, PlanTables, AccountTables, AdoptionTables):
    pass
