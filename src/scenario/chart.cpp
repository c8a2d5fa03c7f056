#include "scenario/chart.hpp"

#include <fmt/format.h>

#include <set>

#include "fsm/family.hpp"
#include "screens/screens.hpp"

namespace dusk {
namespace {

using StateNames = std::set<std::string_view>;

/// All the edges from one state to another, as one.
struct Arrow {
    std::string_view from;
    std::string_view to;
    std::vector<std::string> labels;
};

bool is_stack(const fsm::ChartInfo& chart) {
    return std::ranges::any_of(chart.edges, [](const fsm::Edge& edge) { return edge.way != fsm::Way::go; });
}

/// The states that `state` can lie on in a stack: those that push it, or that push one which it replaces.
StateNames states_beneath(const fsm::ChartInfo& chart, std::string_view state, StateNames replaced = {}) {
    StateNames beneath;
    if (!replaced.insert(state).second) return beneath;
    for (const fsm::Edge& edge : chart.edges) {
        if (edge.to != state) continue;
        for (const std::string_view source : leaves_of(chart, edge.from)) {
            if (edge.way == fsm::Way::push) beneath.insert(source);
            if (edge.way == fsm::Way::replace) beneath.merge(states_beneath(chart, source, replaced));
        }
    }
    return beneath;
}

/// The states that can be at the bottom while `state` is in the stack.
StateNames bottoms_under(const fsm::ChartInfo& chart, std::string_view state, StateNames above = {}) {
    StateNames bottoms;
    if (!above.insert(state).second) return bottoms;
    const StateNames beneath = states_beneath(chart, state);
    if (beneath.empty() || state == leaves_of(chart, {}).front()) bottoms.insert(state);
    for (const std::string_view lower : beneath) bottoms.merge(bottoms_under(chart, lower, above));
    return bottoms;
}

std::string edge_label(const fsm::Edge& edge) {
    switch (edge.way) {
        case fsm::Way::go: break;
        case fsm::Way::push: return fmt::format("{} / push", edge.event);
        case fsm::Way::replace: return fmt::format("{} / replace", edge.event);
        case fsm::Way::pop: return fmt::format("{} / pop{}{}", edge.event, edge.to.empty() ? "" : " with ", edge.to);
        case fsm::Way::unwind: return fmt::format("{} / unwind", edge.event);
    }
    return std::string(edge.event);
}

std::vector<Arrow> arrows_of(const fsm::ChartInfo& chart) {
    std::vector<Arrow> arrows;
    for (const fsm::Edge& edge : chart.edges) {
        const auto join = [&](std::string_view from, std::string_view to) {
            auto arrow = std::ranges::find_if(arrows, [&](const Arrow& it) { return it.from == from && it.to == to; });
            if (arrow == arrows.end()) arrow = arrows.insert(arrow, {from, to, {}});
            arrow->labels.push_back(edge_label(edge));
        };
        if (edge.way != fsm::Way::pop && edge.way != fsm::Way::unwind) {
            join(edge.from, edge.to);
            continue;
        }
        // No state knows where these lead, and it differs for each leaf that inherits them.
        for (const std::string_view leaf : leaves_of(chart, edge.from)) {
            const StateNames ends =
                edge.way == fsm::Way::pop ? states_beneath(chart, leaf) : bottoms_under(chart, leaf);
            for (const std::string_view end : ends) join(leaf, end);
        }
    }
    return arrows;
}

/// The child that going to `parent` enters. A stack's parents only share code, and are never gone to.
std::string_view initial_child(const fsm::ChartInfo& chart, std::string_view parent) {
    if (!parent.empty() && is_stack(chart)) return {};
    std::string_view child = leaves_of(chart, parent).front();
    while (parent_of(chart, child) != parent) child = parent_of(chart, child);
    return child;
}

/// Mermaid cannot draw an arrow from a box to its own inside, and DOT draws none from a box well. Such an arrow starts
/// at a mark in the box, which stands for any of its states.
bool starts_at_mark(const fsm::ChartInfo& chart, const Arrow& arrow, ChartFormat format) {
    if (children_of(chart, arrow.from).empty()) return false;
    return format == ChartFormat::dot || is_part_of(chart, arrow.to, arrow.from);
}

bool has_mark(const fsm::ChartInfo& chart, std::string_view parent, ChartFormat format) {
    return std::ranges::any_of(arrows_of(chart), [&](const Arrow& arrow) {
        return arrow.from == parent && starts_at_mark(chart, arrow, format);
    });
}

std::string tail_of(const fsm::ChartInfo& chart, const Arrow& arrow, ChartFormat format) {
    return fmt::format("{}{}", starts_at_mark(chart, arrow, format) ? "any_" : "", arrow.from);
}

/// For the same reasons, an arrow may end at the leaf that going to a box enters.
std::string_view head_of(const fsm::ChartInfo& chart, const Arrow& arrow, ChartFormat format) {
    const bool ends_at_leaf = format == ChartFormat::dot || is_part_of(chart, arrow.from, arrow.to);
    return ends_at_leaf ? leaves_of(chart, arrow.to).front() : arrow.to;
}

std::string mermaid_states(const fsm::ChartInfo& chart, std::string_view parent, const std::string& indent) {
    std::string text;
    if (const std::string_view initial = initial_child(chart, parent); !initial.empty()) {
        text += fmt::format("{}[*] --> {}\n", indent, initial);
    }
    if (has_mark(chart, parent, ChartFormat::mermaid)) {
        text += fmt::format("{0}state \"any {1}\" as any_{1}\n", indent, parent);
    }
    for (const fsm::StateInfo& child : children_of(chart, parent)) {
        text += child.is_leaf ? fmt::format("{}{}\n", indent, child.name)
                              : fmt::format("{0}state {1} {{\n{2}{0}}}\n", indent, child.name,
                                            mermaid_states(chart, child.name, indent + "    "));
    }
    return text;
}

std::string mermaid_chart(const fsm::ChartInfo& chart) {
    std::string text = "stateDiagram-v2\n" + mermaid_states(chart, {}, "    ");
    for (const Arrow& arrow : arrows_of(chart)) {
        text += fmt::format("    {} --> {}: {}\n", tail_of(chart, arrow, ChartFormat::mermaid),
                            head_of(chart, arrow, ChartFormat::mermaid), fmt::join(arrow.labels, ", "));
    }
    return text;
}

std::string dot_states(const fsm::ChartInfo& chart, std::string_view parent, const std::string& indent) {
    std::string text;
    for (const fsm::StateInfo& child : children_of(chart, parent)) {
        text += child.is_leaf ? fmt::format("{}\"{}\"\n", indent, child.name)
                              : fmt::format("{0}subgraph cluster_{1} {{\n{0}    label=\"{1}\"\n{2}{0}}}\n", indent,
                                            child.name, dot_states(chart, child.name, indent + "    "));
    }
    if (has_mark(chart, parent, ChartFormat::dot)) {
        text += fmt::format("{0}\"any_{1}\" [label=\"any {1}\" style=\"rounded,dashed\"]\n", indent, parent);
    }
    if (!initial_child(chart, parent).empty()) {
        text += fmt::format("{0}\"start_{1}\" [shape=point width=0.12]\n{0}\"start_{1}\" -> \"{2}\"\n", indent, parent,
                            leaves_of(chart, parent).front());
    }
    return text;
}

std::string dot_chart(const fsm::ChartInfo& chart) {
    std::string text = fmt::format(
        "digraph \"{}\" {{\n"
        "    graph [rankdir=LR newrank=true ranksep=1 style=rounded labeljust=l fontname=Helvetica]\n"
        "    node [shape=box style=rounded fontname=Helvetica]\n"
        "    edge [fontname=Helvetica fontsize=10]\n{}",
        chart.name, dot_states(chart, {}, "    "));
    for (const Arrow& arrow : arrows_of(chart)) {
        text += fmt::format("    \"{}\" -> \"{}\" [label=\"{}\"]\n", tail_of(chart, arrow, ChartFormat::dot),
                            head_of(chart, arrow, ChartFormat::dot), fmt::join(arrow.labels, "\\n"));
    }
    return text + "}\n";
}

}  // namespace

std::vector<fsm::ChartInfo> all_charts() {
    std::vector charts{movement::Machine::describe(), action::Machine::describe(), screens::Stack::describe()};
    for (const EnemyKind kind : all_enemy_kinds) charts.push_back(describe(kind));
    return charts;
}

std::string draw_chart(const fsm::ChartInfo& chart, ChartFormat format) {
    return format == ChartFormat::mermaid ? mermaid_chart(chart) : dot_chart(chart);
}

}  // namespace dusk
