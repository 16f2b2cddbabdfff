#pragma once

#include <netlore/graph/network.hpp>
#include <netlore/spread/detail/process.hpp>
#include <netlore/support/random.hpp>

#include <concepts>
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

namespace netlore {

/// An infectious vertex meets a neighbour that nothing has reached yet.
template <descriptor Vertex> struct contact {
    const Vertex& source;
    const Vertex& target;
    double weight;      ///< of their edge; 1 if there are no weights
    double exposure;    ///< the weights of all the target's contacts so far, with this one
    double in_strength; ///< the weights of all arcs into the target
    std::int64_t step;  ///< at which the target would be reached; the seeds' is 0
};

/// A spread model given by what happens at one contact. Both members are called from many threads.
///
///     bool transmits(const contact<V>& c, random_stream& random) const;
///     bool recovers(V v, random_stream& random) const;  // optional: after each step; else always
///     static constexpr bool deterministic = true;       // optional: one run is enough

template <class Model, class Vertex>
concept contact_model =
    std::copy_constructible<Model> &&
    requires(const Model& model, const contact<Vertex>& c, random_stream& random) {
        { model.transmits(c, random) } -> std::convertible_to<bool>;
    };

namespace detail {

template <class Model>
concept is_deterministic = Model::deterministic;

template <class Vertex, class Model> struct contact_rule {
    directed_network<Vertex> net;
    Model model;
    id_vector<double> in_strength;

    [[nodiscard]] bool recovers(vertex_id v, random_stream& random) const {
        if constexpr (
            requires { &Model::recovers; } || requires { model.recovers(net.vertex(v), random); }) {
            static_assert(
                requires { model.recovers(net.vertex(v), random); },
                "recovers must be callable as recovers(vertex, random_stream&) const");
            return model.recovers(net.vertex(v), random);
        } else {
            return true;
        }
    }
};

/// Plain simulation, step by step.
template <class Vertex, class Model> class contact_simulator final : public simulator {
public:
    explicit contact_simulator(const contact_rule<Vertex, Model>& rule)
        : rule_(&rule), exposure_(rule.net.vertex_count()), state_(rule.net.vertex_count()) {}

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

    std::size_t trace(world w, std::span<const vertex_id> seeds, course& record) override {
        return run(w, seeds, &record);
    }

private:
    enum class state : std::uint8_t { untouched, exposed, reached };
    static constexpr std::size_t most_idle_work = 100'000'000;

    std::size_t run(world w, std::span<const vertex_id> seeds, course* record) {
        for (const vertex_id v : touched_) {
            state_[v] = state::untouched;
            exposure_[v] = 0;
        }
        random_stream random(static_cast<std::uint64_t>(w));
        touched_.assign(seeds.begin(), seeds.end());
        fresh_ = touched_;
        for (const vertex_id v : seeds) { state_[v] = state::reached; }
        infectious_.clear();
        std::size_t size = 0;
        std::size_t idle_work = 0;
        for (std::int64_t step = 0; !fresh_.empty() || !infectious_.empty();) {
            if (record != nullptr) { record->infect(fresh_, static_cast<double>(step)); }
            ++step;
            idle_work = fresh_.empty() ? idle_work + 100 + infectious_.size() : 0;
            if (idle_work > most_idle_work + (100 * size)) {
                fail<too_large>("a vertex has not recovered by step ", step,
                                ", long after the last infection");
            }
            size += fresh_.size();
            infectious_.insert(infectious_.end(), fresh_.begin(), fresh_.end());
            fresh_.clear();
            for (const vertex_id u : infectious_) { meet_neighbours(u, step, random); }
            const std::size_t recovered =
                std::erase_if(infectious_, [&](vertex_id u) { return rule_->recovers(u, random); });
            if (record != nullptr) { record->recover(recovered, static_cast<double>(step)); }
        }
        return size;
    }

    void meet_neighbours(vertex_id u, std::int64_t step, random_stream& random) {
        const topology& graph = rule_->net.topology();
        const auto names = rule_->net.vertices();
        const std::size_t end = graph.end_arc(u);
        for (std::size_t arc = graph.first_arc(u); arc < end; ++arc) {
            const vertex_id v = graph.targets[arc];
            if (state_[v] == state::reached) { continue; }
            if (std::exchange(state_[v], state::exposed) == state::untouched) {
                touched_.push_back(v);
            }
            const contact<Vertex> meeting{.source = names[index_of(u)],
                                          .target = names[index_of(v)],
                                          .weight = graph.weight(arc),
                                          .exposure = exposure_[v] += graph.weight(arc),
                                          .in_strength = rule_->in_strength[v],
                                          .step = step};
            if (rule_->model.transmits(meeting, random)) {
                state_[v] = state::reached;
                fresh_.push_back(v);
            }
        }
    }

    const contact_rule<Vertex, Model>* rule_;
    world world_ = {};
    std::vector<vertex_id> seeds_;
    std::vector<std::size_t> pushes_;
    id_vector<double> exposure_;
    id_vector<state> state_;
    std::vector<vertex_id> touched_;
    std::vector<vertex_id> infectious_;
    std::vector<vertex_id> fresh_;
};

inline id_vector<double> in_strengths(const topology& graph) {
    id_vector<double> strengths(graph.vertex_count());
    for (std::size_t arc = 0; arc < graph.arc_count(); ++arc) {
        strengths[graph.targets[arc]] += graph.weight(arc);
    }
    return strengths;
}

template <class Vertex, class Model> class contact_process final : public process {
public:
    contact_process(const directed_network<Vertex>& net, Model model)
        : process(net.shared_topology()),
          rule_{net, std::move(model), in_strengths(net.topology())} {}

    [[nodiscard]] std::unique_ptr<simulator> make_simulator() const override {
        return std::make_unique<contact_simulator<Vertex, Model>>(rule_);
    }

    [[nodiscard]] std::size_t runs_for(std::size_t wanted) const override {
        return is_deterministic<Model> ? 1 : wanted;
    }

private:
    contact_rule<Vertex, Model> rule_;
};

} // namespace detail

} // namespace netlore
