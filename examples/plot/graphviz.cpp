#include "graphviz.hpp"

#include "../text/format.hpp"
#include "style.hpp"
#include "tool.hpp"

#include <string_view>

namespace plot {
namespace {

/// Escapes text for use within quotes. There Graphviz reads no HTML label, but it does read escapes
/// such as \N and entities such as &lt;.
std::string dot_text(std::string_view text, std::size_t longest) {
    std::string written;
    for (const char c : shortened(text, longest)) {
        if (c == '"' || c == '\\') { written += '\\'; }
        written += c;
        if (c == '&') { written += "amp;"; }
    }
    return written;
}

std::string dot_settings(const sketch& network, std::string_view format) {
    std::string caption;
    for (const std::string& line : network.caption) { caption += "\\n" + dot_text(line, 200); }
    // Many edges would blacken the middle and hide the marked links, so they are drawn paler.
    const bool dense = network.edges.size() > 4 * network.vertices.size();
    return text::format(
        R"(graph [label="{}" fontname=Helvetica fontsize=14 pad=0.15 overlap=prism
       overlap_scaling=1 sep="+10" esep="+3" splines=true outputorder=edgesfirst {}]
node [shape=box style="rounded,filled" fontname=Helvetica fontsize=12 width=0.3 height=0.26
      margin="0.07,0.03" color="#7FA8C4" fillcolor="#EAF3F9"]
edge [arrowsize=0.6 {}]
)",
        caption, format == "png" ? "dpi=144" : "",
        dense ? R"(color="#00000020" len=2.6)" : R"(color="#00000050" len=1.5)");
}

std::string dot_script(const sketch& network, std::string_view format) {
    const char* const accent = palette[1];
    std::string script = network.directed ? "digraph network {\n" : "graph network {\n";
    script += dot_settings(network, format);
    for (std::size_t v = 0; v < network.vertices.size(); ++v) {
        const auto& [label, marked] = network.vertices[v];
        script += text::format(R"({} [label="{}")", v, dot_text(label, longest_label));
        if (marked) {
            script += text::format(R"( fillcolor="#FCD9B6" penwidth=2 color="{}")", accent);
        }
        script += "]\n";
    }
    for (const auto& [source, target, marked] : network.edges) {
        script += text::format("{} {} {}", source, network.directed ? "->" : "--", target);
        if (marked) {
            script +=
                text::format(R"( [style=dashed len=2.4 weight=4 penwidth=2.5 color="{}"])", accent);
        }
        script += '\n';
    }
    return script + "}\n";
}

} // namespace

std::string rendered(const sketch& network, const std::string& format) {
    return run_tool({"neato", "-T" + format}, "graphviz", dot_script(network, format));
}

void check_graphviz(const std::string& file) { rendered(sketch{}, format_of(file)); }

} // namespace plot
