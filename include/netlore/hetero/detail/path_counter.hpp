#pragma once

#include <netlore/graph/detail/sparse_block.hpp>
#include <netlore/hetero/relation.hpp>

#include <memory>
#include <utility>
#include <vector>

namespace netlore::detail {

/// Counts the walks along a metapath from a vertex of either end, at the cost of the arcs that they
/// take. Copies share the arcs, and each serves one thread.
class path_counter {
public:
    explicit path_counter(const typed_path& way)
        : types_(way.types), path_(way.path), into_(way.types->names.size()),
          reached_(way.graph->vertex_count()), before_(way.graph->vertex_count()) {
        for (const type_number type : path_) {
            if (!into_[type]) {
                into_[type] = std::make_shared<const topology>(
                    arcs_where(*way.graph, [&](vertex_id, std::size_t arc) {
                        return (*types_)[way.graph->targets[arc]] == type;
                    }));
            }
        }
    }

    [[nodiscard]] std::size_t length() const { return path_.size() - 1; }

    /// How many walks reach each vertex after `steps`; valid until the next call.
    const sparse_block<1>& count(vertex_id source, std::size_t steps) {
        const bool forwards = (*types_)[source] == path_.front();
        reached_.clear();
        reached_.add({&source, 1}, sparse_block<1>::value(1));
        for (std::size_t step = 1; step <= steps; ++step) {
            const topology& arcs = *into_[path_[forwards ? step : length() - step]];
            std::swap(reached_, before_);
            reached_.clear();
            for (const vertex_id v : before_.support()) {
                reached_.add(arcs.neighbours(v), before_[v]);
            }
        }
        return reached_;
    }

    /// The vertices at the other end of the whole metapath, among which `source` may be.
    std::span<const vertex_id> operator()(vertex_id source) {
        return count(source, length()).support();
    }

private:
    std::shared_ptr<const typing> types_;
    type_path path_;
    std::vector<shared_topology> into_; ///< by type
    sparse_block<1> reached_;
    sparse_block<1> before_;
};

} // namespace netlore::detail
