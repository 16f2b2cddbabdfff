#pragma once

// Draws charts side by side, each with its legend below it, where it covers nothing.

#include "placing.hpp"
#include "tool.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <locale>
#include <sstream>
#include <string>
#include <utility>
#include <vector>

namespace plot {

/// gnuplot runs what stands in backquotes and expands @ before it reads escapes, so these go in
/// octal. Single quotes will not do: version 5 misreads a doubled one at the start.
inline std::string gnuplot_string(std::string_view text, std::size_t longest = 80) {
    std::string written = "\"";
    for (const char c : shortened(text, longest)) {
        // Its SVG leaves > as it is, and XML forbids ]]>.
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

class gnuplot_script {
public:
    gnuplot_script(const std::vector<chart>& panels, std::string_view format)
        : panel_width_(panels.size() == 1 ? 720 : 520),
          width_(panel_width_ * static_cast<double>(panels.size())) {
        for (const chart& panel : panels) {
            height_ = std::max(height_, legend_top + 12 + (row_height * legend_rows(panel)));
        }
        out_.imbue(std::locale::classic());
        out_.precision(9);
        // A PNG has twice the pixels, to be sharp on today's screens.
        const int zoom = format == "png" ? 2 : 1;
        out_ << "set encoding utf8\nset terminal "
             << (format == "png" ? "pngcairo font 'sans,10' fontscale 2 linewidth 2 pointscale 2"
                                 : "svg font 'sans-serif,13'")
             << " noenhanced background 'white' size " << zoom * width_ << ',' << zoom * height_
             << "\nset border 3 lc rgb '#555555'\nset tics nomirror out scale 0.6, 0.3\n"
                "set grid lt 1 lw 0.6 lc rgb '#E2E2E2'\nset boxwidth 0.8 absolute\nset multiplot\n";
        for (std::size_t i = 0; i < panels.size(); ++i) {
            add_panel(panels[i], panel_width_ * static_cast<double>(i));
        }
        out_ << "unset multiplot\n";
    }

    [[nodiscard]] std::string text() const { return out_.str(); }

private:
    // In pixels, from the top left corner of a panel.
    static constexpr double frame_top = 42;
    static constexpr double frame_bottom = 382;
    static constexpr double legend_top = 454;
    static constexpr double row_height = 20;
    static constexpr double letter_width = 8;
    static constexpr std::size_t longest_name = 40;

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
        out_ << "set lmargin at screen " << left / width_ << "\nset rmargin at screen "
             << right / width_ << "\nset tmargin at screen " << 1 - (frame_top / height_)
             << "\nset bmargin at screen " << 1 - (frame_bottom / height_) << "\nset title "
             << gnuplot_string(panel.title) << "\nset key at screen "
             << (offset + 25 + (panel_width_ / 2)) / width_ << ',' << 1 - (legend_top / height_)
             << " center top vertical Left reverse samplen 3 width 1 maxrows "
             << std::max(1.0, legend_rows(panel)) << '\n';
        add_axis('x', panel.x, {panel, panel.x, &point::x});
        axis_range ys(panel, panel.y, &point::y);
        // A list reads from the top down.
        if (!panel.y.categories.empty()) { std::swap(ys.low, ys.high); }
        add_axis('y', panel.y, ys);
        out_ << "unset label\n";
        for (const placed_label& label :
             place_labels(panel, {right - left, frame_bottom - frame_top})) {
            out_ << "set label " << gnuplot_string(label.text, longest_label) << " at "
                 << label.place.x << ',' << label.place.y
                 << (label.leftwards ? " right offset -0.7,0" : " left offset 0.7,0") << " front\n";
        }
        add_data(side_by_side(panel));
    }

    void add_axis(char letter, const axis& line, const axis_range& range) {
        const bool logarithmic = line.kind == scale::logarithmic;
        out_ << "set " << letter << "label " << gnuplot_string(line.name) << "\nunset logscale "
             << letter << "\nset " << letter << "range [" << range.low << ':' << range.high
             << "]\n";
        if (logarithmic) { out_ << "set logscale " << letter << '\n'; }
        out_ << "set format " << letter << " '%.8g'\nset " << letter << "tics ";
        if (!line.categories.empty()) {
            for (std::size_t i = 0; i < line.categories.size(); ++i) {
                out_ << (i == 0 ? '(' : ',') << gnuplot_string(line.categories[i]) << ' ' << i;
            }
            out_ << ")\n";
        } else if (logarithmic && range.high < 300 * range.low) {
            const char* before = "(";
            const auto lowest = static_cast<int>(std::floor(std::log10(range.low)));
            for (int power = lowest; power <= lowest + 3; ++power) {
                for (const double digit : {1, 2, 5}) {
                    out_ << std::exchange(before, ",") << digit * std::pow(10, power);
                }
            }
            out_ << ")\n";
        } else {
            const bool few = line.kind == scale::whole_numbers && range.high - range.low < 12;
            out_ << (few ? "1\n" : "autofreq\n");
        }
    }

    void add_style(const series& each) {
        if (each.style == look::guide) {
            out_ << "lines lw 1.5 dt 2 lc rgb '#777777'";
            return;
        }
        const auto number = static_cast<std::size_t>(
            std::find(names_.begin(), names_.end(), each.name) - names_.begin());
        if (number == names_.size()) { names_.push_back(each.name); }
        // Six shapes against seven colours, and dashes once the colours come again.
        constexpr std::array shapes = {7, 5, 9, 13, 11, 15};
        constexpr std::array styles = {"lines lw 2",     "linespoints lw 2 ps 0.8",
                                       "steps lw 2",     "points lw 1.5 ps 0.9",
                                       "points ps 0.45", "boxes fill solid noborder"};
        out_ << styles.at(static_cast<std::size_t>(each.style)) << " lc rgb '"
             << palette.at(number % palette.size()) << "' dt " << 1 + (number / palette.size());
        if (each.style == look::marked_line || each.style == look::marks ||
            each.style == look::dots) {
            out_ << " pt " << shapes.at(number % shapes.size());
        }
    }

    void add_data(const std::vector<series>& data) {
        out_ << "plot NaN notitle";
        for (const series& each : data) {
            out_ << ", '-' title " << gnuplot_string(each.name, longest_name) << " with ";
            add_style(each);
        }
        out_ << '\n';
        for (const series& each : data) {
            for (const auto& [x, y] : each.points) { out_ << x << ' ' << y << '\n'; }
            out_ << "e\n";
        }
    }

    double panel_width_;
    double width_;
    double height_ = 0;
    std::vector<std::string> names_;
    std::ostringstream out_;
};

inline std::string rendered(const std::vector<chart>& panels, std::string_view format) {
    // -d skips the user's start-up file. Only in a named script does an error stop it.
    return run_tool({"gnuplot", "-d", "/dev/stdin"}, "gnuplot-nox",
                    gnuplot_script(panels, format).text());
}

/// Throws unless gnuplot can draw a file of this kind, so that no long work is lost.
inline void check_gnuplot(const std::filesystem::path& file) {
    rendered(std::vector<chart>(1), format_of(file));
}

} // namespace plot
