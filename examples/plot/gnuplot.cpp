#include "gnuplot.hpp"

#include "../text/format.hpp"
#include "layout.hpp"
#include "style.hpp"
#include "tool.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <string_view>
#include <utility>

namespace plot {
namespace {

/// Quotes text for a script. gnuplot runs what stands in backquotes and expands @ before it reads
/// escapes, so these two are written in octal. Single quotes will not do, because version 5
/// misreads a doubled one at the start.
std::string gnuplot_string(std::string_view text, std::size_t longest = 80) {
    std::string written = "\"";
    for (const char c : shortened(text, longest)) {
        // gnuplot's SVG leaves > as it is, and XML forbids ]]>.
        if (c == '>' && written.ends_with("]]")) { written += "\u200B"; }
        if (c == '`' || c == '@') {
            written += c == '`' ? "\\140" : "\\100";
            continue;
        }
        if (c == '"' || c == '\\') { written += '\\'; }
        written += c;
    }
    return written + '"';
}

/// The argument of `set xtics` or `set ytics`.
std::string tics_of(const axis& shown, const axis_range& range) {
    std::string list;
    const auto add = [&](const std::string& tic) { list += (list.empty() ? '(' : ',') + tic; };
    if (!shown.categories.empty()) {
        for (std::size_t i = 0; i < shown.categories.size(); ++i) {
            add(text::format("{} {}", gnuplot_string(shown.categories[i]), i));
        }
        return list + ')';
    }
    if (shown.kind == scale::logarithmic && range.high < 300 * range.low) {
        // The powers of ten alone would be too few.
        const auto lowest = static_cast<int>(std::floor(std::log10(range.low)));
        for (int power = lowest; power <= lowest + 3; ++power) {
            for (const double digit : {1, 2, 5}) {
                add(text::format("{:.9g}", digit * std::pow(10, power)));
            }
        }
        return list + ')';
    }
    return shown.kind == scale::whole_numbers && range.high - range.low < 12 ? "1" : "autofreq";
}

class gnuplot_script {
public:
    gnuplot_script(const std::vector<chart>& panels, std::string_view format)
        : panel_width_(panels.size() == 1 ? 720 : 520),
          width_(panel_width_ * static_cast<double>(panels.size())) {
        for (const chart& panel : panels) {
            height_ = std::max(height_, legend_top + 12 + (row_height * legend_rows(panel)));
        }
        // A PNG has twice the pixels, to be sharp on dense screens.
        const int zoom = format == "png" ? 2 : 1;
        line("set encoding utf8");
        line("set terminal {} noenhanced background 'white' size {:.9g},{:.9g}",
             format == "png" ? "pngcairo font 'sans,10' fontscale 2 linewidth 2 pointscale 2"
                             : "svg font 'sans-serif,13'",
             zoom * width_, zoom * height_);
        line("set border 3 lc rgb '#555555'");
        line("set tics nomirror out scale 0.6, 0.3");
        line("set grid lt 1 lw 0.6 lc rgb '#E2E2E2'");
        line("set boxwidth 0.8 absolute");
        line("set multiplot");
        for (std::size_t i = 0; i < panels.size(); ++i) {
            add_panel(panels[i], panel_width_ * static_cast<double>(i));
        }
        line("unset multiplot");
    }

    [[nodiscard]] const std::string& str() const { return script_; }

private:
    // In pixels, from the top left corner of a panel.
    static constexpr double frame_top = 42;
    static constexpr double frame_bottom = 382;
    static constexpr double legend_top = 454;
    static constexpr double row_height = 20;
    static constexpr double letter_width = 8;
    static constexpr std::size_t longest_name = 40;

    template <class... Values>
    void line(std::format_string<const Values&...> pattern, const Values&... values) {
        script_ += text::format(pattern, values...) + '\n';
    }

    [[nodiscard]] double legend_rows(const chart& panel) const {
        double entries = 0;
        std::size_t longest = 0;
        for (const series& each : panel.data) {
            entries += each.name.empty() ? 0 : 1;
            longest = std::max(longest, std::min(each.name.size(), longest_name));
        }
        const double entry_width = 64 + (1.15 * letter_width * static_cast<double>(longest));
        return std::ceil(entries / std::max(1.0, std::floor((panel_width_ - 50) / entry_width)));
    }

    void add_panel(const chart& panel, double offset) {
        std::size_t longest_tic = 6;
        for (const auto& name : panel.y.categories) {
            longest_tic = std::max(longest_tic, name.size());
        }
        const double left = offset + 44 + (letter_width * static_cast<double>(longest_tic));
        const double right = offset + panel_width_ - 28;
        line("set lmargin at screen {:.9g}", left / width_);
        line("set rmargin at screen {:.9g}", right / width_);
        line("set tmargin at screen {:.9g}", 1 - (frame_top / height_));
        line("set bmargin at screen {:.9g}", 1 - (frame_bottom / height_));
        line("set title {}", gnuplot_string(panel.title));
        line("set key at screen {:.9g},{:.9g} center top vertical Left reverse samplen 3 width 1 "
             "maxrows {:.9g}",
             (offset + 25 + (panel_width_ / 2)) / width_, 1 - (legend_top / height_),
             std::max(1.0, legend_rows(panel)));
        add_axis('x', panel.x, {panel, panel.x, &point::x});
        axis_range ys(panel, panel.y, &point::y);
        // Categories are listed from the top down.
        if (!panel.y.categories.empty()) { std::swap(ys.low, ys.high); }
        add_axis('y', panel.y, ys);
        line("unset label");
        for (const placed_label& label :
             place_labels(panel, {right - left, frame_bottom - frame_top})) {
            line("set label {} at {:.9g},{:.9g} {} front",
                 gnuplot_string(label.text, longest_label), label.place.x, label.place.y,
                 label.leftwards ? "right offset -0.7,0" : "left offset 0.7,0");
        }
        add_data(side_by_side(panel));
    }

    void add_axis(char letter, const axis& shown, const axis_range& range) {
        line("set {}label {}", letter, gnuplot_string(shown.name));
        line("unset logscale {}", letter);
        line("set {}range [{:.9g}:{:.9g}]", letter, range.low, range.high);
        if (shown.kind == scale::logarithmic) { line("set logscale {}", letter); }
        line("set format {} '%.8g'", letter);
        line("set {}tics {}", letter, tics_of(shown, range));
    }

    /// A series keeps the colour that its name was first given.
    std::string style_of(const series& each) {
        if (each.style == look::guide) { return "lines lw 1.5 dt 2 lc rgb '#777777'"; }
        const auto number =
            static_cast<std::size_t>(std::ranges::find(names_, each.name) - names_.begin());
        if (number == names_.size()) { names_.push_back(each.name); }
        // There are six shapes and seven colours, so their combinations seldom repeat. Lines become
        // dashed once the colours are used up.
        constexpr std::array shapes = {7, 5, 9, 13, 11, 15};
        constexpr std::array styles = {"lines lw 2",     "linespoints lw 2 ps 0.8",
                                       "steps lw 2",     "points lw 1.5 ps 0.9",
                                       "points ps 0.45", "boxes fill solid noborder"};
        std::string style =
            text::format("{} lc rgb '{}' dt {}", styles.at(std::to_underlying(each.style)),
                         palette.at(number % palette.size()), 1 + (number / palette.size()));
        if (each.style == look::marked_line || each.style == look::marks ||
            each.style == look::dots) {
            style += text::format(" pt {}", shapes.at(number % shapes.size()));
        }
        return style;
    }

    void add_data(const std::vector<series>& data) {
        std::string plots;
        for (const series& each : data) {
            plots += text::format(", '-' title {} with {}", gnuplot_string(each.name, longest_name),
                                  style_of(each));
        }
        line("plot NaN notitle{}", plots);
        for (const series& each : data) {
            for (const auto& [x, y] : each.points) { line("{:.9g} {:.9g}", x, y); }
            line("e");
        }
    }

    double panel_width_;
    double width_;
    double height_ = 0;
    std::vector<std::string> names_;
    std::string script_;
};

} // namespace

std::string rendered(const std::vector<chart>& panels, const std::string& format) {
    // -d skips the user's start-up file. The script is named, because only then does an error stop
    // gnuplot.
    return run_tool({"gnuplot", "-d", "/dev/stdin"}, "gnuplot-nox",
                    gnuplot_script(panels, format).str());
}

void check_gnuplot(const std::string& file) { rendered(std::vector<chart>(1), format_of(file)); }

} // namespace plot
