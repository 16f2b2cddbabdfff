#include <netlore/graph/detail/contacts.hpp>
#include <netlore/support/detail/scramble.hpp>

#include <algorithm>
#include <utility>

namespace netlore::detail {

NETLORE_KERNEL void sort_contacts(std::vector<timed_pair>& contacts) {
    std::ranges::sort(contacts, {},
                      [](const timed_pair& c) { return std::pair(pair_key{}(c.ends), c.time); });
}

NETLORE_KERNEL std::vector<timed_pair> first_contacts(std::vector<timed_pair> contacts) {
    const auto repeats = std::ranges::unique(contacts, {}, &timed_pair::ends);
    contacts.erase(repeats.begin(), repeats.end());
    std::ranges::sort(contacts, {}, [](const timed_pair& c) {
        return std::pair(c.time, scramble(pair_key{}(c.ends)));
    });
    return contacts;
}

NETLORE_KERNEL topology with_chronology(topology graph, std::vector<timed_pair> contacts) {
    graph.chronology.clear();
    for (const timed_pair& first : first_contacts(std::move(contacts))) {
        if (graph.linked(first.ends.u, first.ends.v)) { graph.chronology.push_back(first.ends); }
    }
    if (graph.chronology.size() < graph.edge_count()) {
        fail("the history dates only ", graph.chronology.size(), " of the ", graph.edge_count(),
             " links");
    }
    return graph;
}

} // namespace netlore::detail
