import igraph
from harness import best_time, serve


def read(path, _):
    seconds, g = best_time(lambda: igraph.Graph.Read_Edgelist(path, directed=False))
    return seconds, g.degree()


serve({"read": read})
