#pragma once

#include <netlore/graph/bare_network.hpp>
#include <netlore/graph/boost_interface.hpp>
#include <netlore/graph/concepts.hpp>
#include <netlore/graph/dropped_edges.hpp>
#include <netlore/graph/history.hpp>
#include <netlore/graph/network.hpp>
#include <netlore/graph/network_edge.hpp>
#include <netlore/graph/scored_link.hpp>
#include <netlore/graph/snapshot.hpp>
#include <netlore/graph/timed_link.hpp>
#include <netlore/graph/vertex_id.hpp>
#include <netlore/graph/vertex_map.hpp>
#include <netlore/graph/vertex_types.hpp>
