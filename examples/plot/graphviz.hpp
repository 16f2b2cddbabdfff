#pragma once

// Draws a small network, with some vertices and links marked.

#include "tool.hpp"

#include <string>
#include <string_view>
#include <vector>

namespace plot {

struct sketch {
    struct vertex {
        std::string label;
        bool marked = false;
    };
    struct edge {
        std::size_t source = 0;
        std::size_t target = 0;
        bool marked = false; ///< drawn dashed, and no part of the network
    };

    std::vector<std::string> caption = {}; ///< its lines
    bool directed = false;
    std::vector<vertex> vertices = {};
    std::vector<edge> edges = {};
};

/// For use within quotes, where Graphviz reads no HTML label, but does read escapes such as \N and
/// entities such as &lt;.
inline std::string dot_text(std::string_view text, std::size_t longest) {
    std::string written;
    for (const char c : shortened(text, longest)) {
        if (c == '"' || c == '\\') { written += '\\'; }
        written += c;
        if (c == '&') { written += "amp;"; }
    }
    return written;
}

inline std::string dot_script(const sketch& network, std::string_view format) {
    const char* const accent = palette[1];
    std::string script = network.directed ? "digraph" : "graph";
    script += " network {\ngraph [label=\"";
    for (const std::string& line : network.caption) { script += "\\n" + dot_text(line, 200); }
    // Many edges would blacken the middle, and hide the marked links.
    const bool dense = network.edges.size() > 4 * network.vertices.size();
    script += sentence(
        R"(" fontname=Helvetica fontsize=14 pad=0.15 overlap=prism overlap_scaling=1 sep="+10" )",
        R"(esep="+3" splines=true )", "outputorder=edgesfirst", format == "png" ? " dpi=144" : "",
        "]\n",
        R"(node [shape=box style="rounded,filled" fontname=Helvetica fontsize=12 width=0.3 )",
        R"(height=0.26 margin="0.07,0.03" color="#7FA8C4" fillcolor="#EAF3F9"])", '\n',
        "edge [arrowsize=0.6 ",
        dense ? R"(color="#00000020" len=2.6)" : R"(color="#00000050" len=1.5)", "]\n");
    for (std::size_t v = 0; v < network.vertices.size(); ++v) {
        const auto& [label, marked] = network.vertices[v];
        script += sentence(v, " [label=\"", dot_text(label, 24), '"');
        if (marked) {
            script += sentence(R"( fillcolor="#FCD9B6" penwidth=2 color=")", accent, '"');
        }
        script += "]\n";
    }
    for (const auto& [source, target, marked] : network.edges) {
        script += sentence(source, network.directed ? " -> " : " -- ", target);
        if (marked) {
            script +=
                sentence(R"( [style=dashed len=2.4 weight=4 penwidth=2.5 color=")", accent, "\"]");
        }
        script += '\n';
    }
    return script + "}\n";
}

inline std::string rendered(const sketch& network, const std::string& format) {
    return run_tool({"neato", "-T" + format}, "graphviz", dot_script(network, format));
}

/// Throws unless Graphviz can draw a file of this kind, so that no long work is lost.
inline void check_graphviz(const std::filesystem::path& file) {
    rendered(sketch{}, format_of(file));
}

} // namespace plot
