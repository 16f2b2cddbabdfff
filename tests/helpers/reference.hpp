#pragma once

// The real networks and reference values, which are not part of the project.

#include "helpers/graphs.hpp"

#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <map>
#include <sstream>
#include <string>
#include <vector>

inline std::filesystem::path reference_file(const std::string& name) {
    const char* const folder = std::getenv("NETLORE_DATA");
    if (folder == nullptr) { throw std::runtime_error("NETLORE_DATA is not set"); }
    auto file = std::filesystem::path(folder) / name;
    if (!exists(file)) { throw std::runtime_error(file.string() + " is missing"); }
    return file;
}

/// Keeps the file's ids, so that an id that no edge names is an isolated vertex.
inline nl::network<> real_network(const std::string& name) {
    std::ifstream file(reference_file("data/networks/" + name + ".edges"));
    pair_list edges;
    for (std::size_t u = 0, v = 0; file >> u >> v;) { edges.emplace_back(u, v); }
    return network_of(edges);
}

struct table_row : std::map<std::string, std::string> {
    [[nodiscard]] double number(const std::string& column) const { return std::stod(at(column)); }
    [[nodiscard]] std::size_t whole(const std::string& column) const {
        return std::stoul(at(column));
    }
};

inline std::vector<table_row> read_tsv(std::istream&& text) {
    std::vector<std::string> columns;
    std::vector<table_row> rows;
    for (std::string line; std::getline(text, line);) {
        std::istringstream cells(line);
        std::vector<std::string> values;
        for (std::string cell; std::getline(cells, cell, '\t');) { values.push_back(cell); }
        if (columns.empty()) {
            columns = values;
            continue;
        }
        table_row& row = rows.emplace_back();
        for (std::size_t i = 0; i < values.size(); ++i) { row[columns.at(i)] = values[i]; }
    }
    return rows;
}

inline std::vector<table_row> expected(const std::string& name) {
    return read_tsv(std::ifstream(reference_file("spec/expected/" + name + ".tsv")));
}
