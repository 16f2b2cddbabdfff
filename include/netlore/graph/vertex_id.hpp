#pragma once

#include <netlore/support/error.hpp>

#include <cstddef>
#include <cstdint>
#include <string>

namespace netlore {

/// A vertex's position in vertex order. It is not an integer, so that it cannot be mistaken for a
/// descriptor.
enum class vertex_id : std::uint32_t {};

inline constexpr std::size_t max_vertices = (std::size_t{1} << 31) - 1;

constexpr std::size_t index_of(vertex_id v) { return static_cast<std::size_t>(v); }
constexpr vertex_id id_at(std::size_t index) { return static_cast<vertex_id>(index); }

/// Something is wrong with one vertex of the graph.
class invalid_vertex : public invalid_input {
public:
    invalid_vertex(vertex_id id, const std::string& name, const std::string& fault)
        : invalid_input(name + fault), id_(id), name_length_(name.size()) {}

    [[nodiscard]] vertex_id id() const { return id_; }

    /// The message, with the caller's own name for the vertex.
    [[nodiscard]] std::string naming(const std::string& name) const {
        return name + (what() + name_length_);
    }

private:
    vertex_id id_;
    std::size_t name_length_;
};

} // namespace netlore
