#include <netlore/embed/detail/limits.hpp>
#include <netlore/embed/detail/walker.hpp>
#include <netlore/support/detail/checks.hpp>
#include <netlore/support/detail/parallel.hpp>
#include <netlore/support/random.hpp>

#include <algorithm>
#include <utility>

namespace netlore::detail {

/// Divides the walks of a plan into batches. A round starts one walk at every possible start.
NETLORE_KERNEL class walker {
public:
    walker(shared_plan plan, const walk_options& options)
        : plan_(std::move(plan)), seed_(options.seed),
          rounds_(count_between(options.walks_per_vertex, "walks_per_vertex", 1, 1'000'000)),
          length_(count_between(options.walk_length, "walk_length", 2, max_sequence_length)),
          batch_size_(std::clamp(4 * batch_tokens / length_, 1UZ, max_walks_per_batch)) {
        // Training suffers if neighbours, or the walks of one metapath, all come together.
        random_stream random(seed_, ~std::uint64_t{0});
        for (std::size_t cycle = 0; cycle < plan_->cycles.size(); ++cycle) {
            const topology& arcs = *plan_->cycles[cycle].front()->arcs;
            std::vector<vertex_id>& starts = starts_.emplace_back(arcs.all_ids());
            std::erase_if(starts, [&](vertex_id v) { return arcs.degree(v) == 0; });
            random.shuffle_front(starts, starts.size());
            for (std::size_t first = 0; first < starts.size(); first += batch_size_) {
                round_.push_back({cycle, first});
            }
        }
        random.shuffle_front(round_, round_.size());
    }

    [[nodiscard]] std::size_t batches() const { return rounds_ * round_.size(); }
    [[nodiscard]] std::size_t vertices_per_batch() const { return batch_size_ * length_; }

    /// Writes the walks of a batch into `vertices`, and lists them in `walks`.
    void walk(std::size_t batch, vertex_id* vertices, std::vector<id_sequence>& walks) const {
        const auto [cycle, first] = round_[batch % round_.size()];
        const std::vector<vertex_id>& starts = starts_[cycle];
        const std::size_t count = std::min(batch_size_, starts.size() - first);
        walks.clear();
        for (std::size_t i = 0; i < count; ++i) {
            vertices[i * length_] = starts[first + i];
            walks.emplace_back(vertices + (i * length_), length_);
        }
        plan_->loop({plan_->cycles[cycle], vertices, length_, walks, random_stream(seed_, batch)});
    }

private:
    struct batch_origin {
        std::size_t cycle;
        std::size_t first_start;
    };

    shared_plan plan_;
    std::uint64_t seed_;
    std::size_t rounds_;
    std::size_t length_;
    std::size_t batch_size_;                     ///< in walks
    std::vector<std::vector<vertex_id>> starts_; ///< for each of the plan's cycles
    std::vector<batch_origin> round_;            ///< the batches of one round
};

NETLORE_KERNEL stored_walks store_walks(shared_plan plan, const walk_options& options) {
    const walker source(std::move(plan), options);
    const std::size_t stride = source.vertices_per_batch();
    constexpr double bytes_per_view = 40;
    check_memory(
        static_cast<double>(source.batches()) * static_cast<double>(stride) *
            (sizeof(vertex_id) + (bytes_per_view / static_cast<double>(options.walk_length))),
        options.memory_limit, "the walks", "embed trains on walks without storing them");
    stored_walks walks;
    walks.vertices.resize(source.batches() * stride);
    walks.batches.resize(source.batches());
    // Slices of a huge page or more keep the threads from waiting for each other's page faults.
    const std::size_t grain = std::clamp(source.batches() / 8, 16UZ, 512UZ);
    parallel_for({.count = source.batches(), .grain = grain, .task = "walking"},
                 run_options_of(options), [&](std::size_t batch) {
                     source.walk(batch, &walks.vertices[batch * stride], walks.batches[batch]);
                 });
    return walks;
}

NETLORE_KERNEL corpus stream_walks(shared_plan plan, std::size_t vertex_count,
                                   const walk_options& options) {
    walker made(std::move(plan), options);
    const std::size_t batches = made.batches();
    return {vertex_count, batches,
            [source = std::move(made)](std::size_t number, sequence_batch& batch) {
                batch.scratch.resize(source.vertices_per_batch());
                source.walk(number, batch.scratch.data(), batch.sequences);
            }};
}

} // namespace netlore::detail
