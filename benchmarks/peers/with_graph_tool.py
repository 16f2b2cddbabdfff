import graph_tool
from graph_tool.topology import vertex_similarity
from harness import best_time, read_pairs, serve


def load(path):
    g = graph_tool.Graph(directed=False)
    g.add_edge_list(read_pairs(path))
    return g


def pairs(path, method):
    g, asked = load(path), read_pairs(path + ".pairs")
    kind = {"aa": "inv-log-weight", "ra": "resource-allocation"}[method]
    return best_time(lambda: vertex_similarity(g, kind, vertex_pairs=asked))


serve({"pairs": pairs})
