import igraph
from harness import best_time, serve


def read(path, _):
    seconds, g = best_time(lambda: igraph.Graph.Read_Edgelist(path, directed=False))
    return seconds, g.degree()


def profile(path, _):
    """Less than netlore's profile: the diameter and the rich club are left out."""
    g = igraph.Graph.Read_Edgelist(path, directed=False)
    return best_time(
        lambda: [
            g.transitivity_avglocal_undirected(mode="zero"),
            g.transitivity_undirected(),
            g.assortativity_degree(),
            g.average_path_length(),
            g.eigenvector_centrality(return_eigenvalue=True)[1],
        ]
    )


serve({"read": read, "profile": profile})
