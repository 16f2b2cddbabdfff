#include <netlore/spread/detail/contact_process.hpp>
#include <netlore/support/detail/fail.hpp>

#include <memory>
#include <span>
#include <utility>
#include <vector>

namespace netlore::detail {

/// Cannot continue an outbreak, so each `push` starts again from all the seeds so far.
NETLORE_KERNEL class contact_simulator final : public simulator {
public:
    contact_simulator(const topology& graph, const contact_rule& rule) : rule_(&rule) {
        outbreak_.states.resize(graph.vertex_count());
        outbreak_.exposures.resize(graph.vertex_count());
    }

    void start(world w) override {
        world_ = w;
        seeds_.clear();
        pushes_.clear();
    }

    std::size_t push(std::span<const vertex_id> seeds) override {
        pushes_.push_back(seeds_.size());
        seeds_.insert(seeds_.end(), seeds.begin(), seeds.end());
        return run(world_, seeds_, nullptr);
    }

    void pop() override {
        seeds_.resize(pushes_.back());
        pushes_.pop_back();
    }

    std::size_t trace(world w, std::span<const vertex_id> seeds, outbreak_counts& record) override {
        return run(w, seeds, &record);
    }

private:
    /// A model whose vertices never recover would run for ever. A run is refused after this much
    /// work, in rough nanoseconds, without a new infection.
    static constexpr std::size_t max_idle_work = 100'000'000;

    void reset(std::span<const vertex_id> seeds) {
        for (const vertex_id v : outbreak_.touched) {
            outbreak_.states[v] = contact_outbreak::state::untouched;
            outbreak_.exposures[v] = 0;
        }
        outbreak_.touched.assign(seeds.begin(), seeds.end());
        outbreak_.newly_reached = outbreak_.touched;
        for (const vertex_id v : seeds) { outbreak_.states[v] = contact_outbreak::state::reached; }
        outbreak_.infectious.clear();
    }

    std::size_t run(world w, std::span<const vertex_id> seeds, outbreak_counts* record) {
        reset(seeds);
        random_stream random(std::to_underlying(w));
        std::vector<vertex_id>& infectious = outbreak_.infectious;
        std::vector<vertex_id>& newly_reached = outbreak_.newly_reached;
        std::size_t size = 0;
        std::size_t idle_work = 0;
        for (std::int64_t step = 0; !newly_reached.empty() || !infectious.empty();) {
            if (record != nullptr) { record->infect(newly_reached, static_cast<double>(step)); }
            ++step;
            idle_work = newly_reached.empty() ? idle_work + 100 + infectious.size() : 0;
            if (idle_work > max_idle_work + (100 * size)) {
                fail<too_large>("a vertex has not recovered by step ", step,
                                ", long after the last infection");
            }
            size += newly_reached.size();
            if (infectious.empty()) {
                infectious.swap(newly_reached);
            } else {
                infectious.insert(infectious.end(), newly_reached.begin(), newly_reached.end());
                newly_reached.clear();
            }
            const std::size_t recovered = rule_->advance(outbreak_, step, random);
            if (record != nullptr) { record->recover(recovered, static_cast<double>(step)); }
        }
        return size;
    }

    const contact_rule* rule_;
    world world_ = {};
    std::vector<vertex_id> seeds_;
    std::vector<std::size_t> pushes_; ///< the number of seeds before each push
    contact_outbreak outbreak_;
};

NETLORE_KERNEL class contact_process final : public process {
public:
    contact_process(const shared_topology& graph, std::unique_ptr<const contact_rule> rule)
        : process(graph), rule_(std::move(rule)) {}

    [[nodiscard]] std::unique_ptr<simulator> make_simulator() const override {
        return std::unique_ptr<simulator>(new contact_simulator(graph(), *rule_));
    }

    [[nodiscard]] std::size_t runs_for(std::size_t wanted) const override {
        return rule_->is_deterministic() ? 1 : wanted;
    }

private:
    std::unique_ptr<const contact_rule> rule_;
};

NETLORE_KERNEL shared_process make_contact_process(const shared_topology& graph,
                                                   std::unique_ptr<const contact_rule> rule) {
    return shared_process(new contact_process(graph, std::move(rule)));
}

NETLORE_KERNEL id_vector<double> in_strengths(const topology& graph) {
    id_vector<double> strengths(graph.vertex_count());
    for (std::size_t arc = 0; arc < graph.arc_count(); ++arc) {
        strengths[graph.targets[arc]] += graph.weight(arc);
    }
    return strengths;
}

} // namespace netlore::detail
