"""A world that is set up once and put back before each input, which is far cheaper than anew."""

from tests.support.world import StoryWorld


class RewindingWorld(StoryWorld):
    checks_inputs = False  # rewinding raises the tables' versions behind the planners' backs

    def mark(self):
        self._rows = {
            table: {key: table[key] for key in table.keys()} for table in self.state.tables.values()
        }
        self._versions = {}
        self._rest = self.now, tuple(self.pending), self._rng.getstate()
        self._expiry = dict(self._cycle.engine._expiry)
        return self

    def rewound(self):
        for table, rows in self._rows.items():
            if table.version != self._versions.get(table):
                for key in list(table.keys()):
                    table.restore(key, None)
                for key, row in rows.items():
                    table.restore(key, row)
                self._versions[table] = table.version
        self.now, self.pending = self._rest[0], list(self._rest[1])
        self._rng.setstate(self._rest[2])
        engine = self._cycle.engine
        engine._expiry = dict(self._expiry)
        engine._seen = {p: sum(t.version for t in tables) for p, tables in engine._inputs.items()}
        return self
