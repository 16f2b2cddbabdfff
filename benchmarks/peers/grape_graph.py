"""Reads an edge list into GRAPE."""

from ensmallen import Graph


def load_graph(path: str, vertices: int, directed: bool = False) -> Graph:
    return Graph.from_csv(
        directed=directed,
        edge_path=path,
        edge_list_separator=" ",
        edge_list_header=False,
        sources_column_number=0,
        destinations_column_number=1,
        edge_list_numeric_node_ids=True,
        number_of_nodes=vertices,
        verbose=False,
    )
