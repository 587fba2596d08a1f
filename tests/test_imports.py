"""The layers themselves are checked by import-linter, in `make lint`."""

import graphlib

import grimp


def test_no_modules_import_each_other():
    graph = grimp.build_graph("boinc_desktop", "server_reference", cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}

    assert len(list(graphlib.TopologicalSorter(imports).static_order())) == len(graph.modules) > 0
