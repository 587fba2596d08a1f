from random import Random

from boinc_desktop.engine.table import Table


def test_queues_stay_in_order_of_rank_and_then_of_arrival():
    table = Table([], "rows", tuple, lambda row: row[0], stored=False)
    queues = table.queues(lambda row: row[1], lambda row: row[2])
    random = Random(1)
    for _ in range(500):
        key = random.randrange(20)
        if random.random() < 0.3:
            table.discard(key)
        else:
            table.put((key, random.choice("ab"), random.randrange(4)))
        for group in "ab":
            expected = sorted((row for row in table if row[1] == group), key=lambda row: row[2])
            assert list(queues.each(group)) == expected
