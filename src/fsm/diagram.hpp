// Optional: a chart as text for Mermaid or Graphviz.
//
//     std::cout << fsm::to_mermaid(fsm::Machine<Chart>::describe());
#pragma once

#include <cctype>

#include "fsm/arrows.hpp"

namespace fsm {
namespace detail {

/// What the two formats share. A box is a parent, and a mark is a node that is no state.
class Diagram {
protected:
    explicit Diagram(const ChartInfo& drawn) : chart(drawn), arrows(arrows_of(drawn)) {}

    /// The child that going to `parent` enters. A stack's parents only share code, so they show none.
    std::string_view initial_child(std::string_view parent) const {
        if (!parent.empty() && is_stack(chart)) return {};
        std::string_view child = first_leaf(chart, parent);
        while (parent_of(chart, child) != parent) child = parent_of(chart, child);
        return child;
    }

    bool is_box(std::string_view state) const { return !children_of(chart, state).empty(); }

    template <class Test>
    bool has_arrow(Test test) const {
        return std::any_of(arrows.begin(), arrows.end(), test);
    }

    /// The histories of `parent` that an arrow leads to.
    std::vector<HistoryKind> histories_in(std::string_view parent) const {
        std::vector<HistoryKind> kinds;
        for (const HistoryKind kind : {HistoryKind::shallow, HistoryKind::deep}) {
            if (has_arrow([&](const Arrow& it) { return it.to == parent && it.history == kind; }))
                kinds.push_back(kind);
        }
        return kinds;
    }
    static std::string history_prefix(HistoryKind kind) { return kind == HistoryKind::deep ? "deep_" : "shallow_"; }
    static std::string history_label(HistoryKind kind) { return kind == HistoryKind::deep ? "H*" : "H"; }

    const ChartInfo& chart;
    const std::vector<Arrow> arrows;
};

class Mermaid : Diagram {
public:
    explicit Mermaid(const ChartInfo& drawn) : Diagram(drawn) {}

    std::string text() const {
        std::string lines = "stateDiagram-v2\n" + states_in({}, "    ");
        for (const Arrow& arrow : arrows) {
            lines += "    " + std::string(starts_at_mark(arrow) ? "any_" : "") + id(arrow.from) + " --> " + head(arrow);
            for (const std::string& label : arrow.labels)
                lines += (&label == &arrow.labels[0] ? ": " : ", ") + escaped(label);
            lines += '\n';
        }
        return lines;
    }

private:
    /// Mermaid cannot join a box to its own inside. So such an arrow starts at a mark that stands for any state in
    /// the box, or ends at the leaf that going to the box enters.
    bool starts_at_mark(const Arrow& arrow) const {
        return is_box(arrow.from) && is_part_of(chart, arrow.to, arrow.from);
    }
    std::string head(const Arrow& arrow) const {
        if (arrow.history != HistoryKind::none) return history_prefix(arrow.history) + id(arrow.to);
        return id(is_part_of(chart, arrow.from, arrow.to) ? first_leaf(chart, arrow.to) : arrow.to);
    }

    std::string states_in(std::string_view parent, const std::string& indent) const {
        std::string lines;
        const auto declare = [&](std::string_view label, const std::string& node) {
            lines += indent + "state \"" + escaped(label) + "\" as " + node + '\n';
        };
        if (const auto initial = initial_child(parent); !initial.empty())
            lines += indent + "[*] --> " + id(initial) + '\n';
        if (has_arrow([&](const Arrow& arrow) { return arrow.from == parent && starts_at_mark(arrow); })) {
            declare("any " + std::string(parent), "any_" + id(parent));
        }
        for (const HistoryKind kind : histories_in(parent))
            declare(history_label(kind), history_prefix(kind) + id(parent));
        for (const StateInfo& child : children_of(chart, parent)) {
            const std::string node = id(child.name);
            if (node != child.name) declare(child.name, node);
            if (!child.is_leaf) {
                lines += indent + "state " + node + " {\n" + states_in(child.name, indent + "    ") + indent + "}\n";
            } else if (node == child.name) {
                lines += indent + node + '\n';
            }
        }
        return lines;
    }

    /// An id has no punctuation, and is none of Mermaid's own words in any letter case.
    static std::string id(std::string_view name) {
        std::string node;
        std::string lower;
        for (const char letter : name) {
            const auto code = static_cast<unsigned char>(letter);
            node +=
                std::ispunct(code) != 0 && letter != '_' ? '_' + std::to_string(code) + '_' : std::string(1, letter);
            lower += static_cast<char>(std::tolower(code));
        }
        std::erase(node, ' ');
        const StateNames reserved{"as",   "class", "classdef", "click", "default",
                                  "href", "note",  "scale",    "state", "style"};
        return reserved.contains(lower) ? node + "_state" : node;
    }

    static std::string escaped(std::string_view label) {
        std::string text;
        for (const char letter : label) {
            const bool is_syntax = std::string_view("<>\"#;:&{}").find(letter) != std::string_view::npos;
            text += is_syntax ? '#' + std::to_string(letter) + ';' : std::string(1, letter);
        }
        return text;
    }
};

class Dot : Diagram {
public:
    explicit Dot(const ChartInfo& drawn) : Diagram(drawn) {}

    std::string text() const {
        std::string lines =
            "digraph " + quoted(chart.name) +
            " {\n"
            "    graph [rankdir=LR newrank=true ranksep=1 style=rounded labeljust=l fontname=Helvetica]\n"
            "    node [shape=box style=rounded fontname=Helvetica]\n"
            "    edge [fontname=Helvetica fontsize=10]\n" +
            states_in({}, "    ");
        // Graphviz joins boxes badly, so every arrow runs from node to node.
        for (const Arrow& arrow : arrows) {
            const std::string head = arrow.history == HistoryKind::none
                                         ? quoted(first_leaf(chart, arrow.to))
                                         : quoted(arrow.to, history_prefix(arrow.history));
            std::string labels;
            for (const std::string& label : arrow.labels) labels += (labels.empty() ? "" : "\n") + label;
            lines += "    " + quoted(arrow.from, is_box(arrow.from) ? "any_" : "") + " -> " + head +
                     " [label=" + quoted(labels) + "]\n";
        }
        return lines + "}\n";
    }

private:
    std::string states_in(std::string_view parent, const std::string& indent) const {
        std::string lines;
        for (const StateInfo& child : children_of(chart, parent)) {
            if (child.is_leaf) {
                lines += indent + quoted(child.name) + '\n';
                continue;
            }
            const bool is_one_word = std::all_of(child.name.begin(), child.name.end(), [](unsigned char letter) {
                return std::isalnum(letter) != 0 || letter == '_';
            });
            lines += indent + "subgraph " +
                     (is_one_word ? "cluster_" + std::string(child.name) : quoted(child.name, "cluster_"));
            lines += " {\n" + indent + "    label=" + quoted(child.name) + '\n' +
                     states_in(child.name, indent + "    ") + indent + "}\n";
        }
        if (has_arrow([&](const Arrow& arrow) { return arrow.from == parent; })) {
            lines +=
                indent + quoted(parent, "any_") + " [label=" + quoted(parent, "any ") + " style=\"rounded,dashed\"]\n";
        }
        for (const HistoryKind kind : histories_in(parent)) {
            lines += indent + quoted(parent, history_prefix(kind)) + " [label=" + quoted(history_label(kind)) +
                     " shape=circle]\n";
        }
        if (!initial_child(parent).empty()) {
            const std::string start = indent + quoted(parent, "start_");
            lines += start + " [shape=point width=0.12]\n" + start + " -> " + quoted(first_leaf(chart, parent)) + '\n';
        }
        return lines;
    }

    static std::string quoted(std::string_view text, const std::string& prefix = {}) {
        std::string result = '"' + prefix;
        for (const char letter : text) {
            if (letter == '"' || letter == '\\' || letter == '\n') result += '\\';
            result += letter == '\n' ? 'n' : letter;
        }
        return result + '"';
    }
};

}  // namespace detail

inline std::string to_mermaid(const ChartInfo& chart) { return detail::Mermaid(chart).text(); }

/// In DOT, the language of Graphviz.
inline std::string to_dot(const ChartInfo& chart) { return detail::Dot(chart).text(); }

}  // namespace fsm
