// Feeds input to each way of writing a hero or menus, and reads its state, so that those files need do neither.
#pragma once

#include <span>

#include "fsm/search.hpp"
#include "lessons/charts.hpp"
#include "lessons/version.hpp"

namespace dusk::lessons {

/// `Self` is the class that inherits this, and `Code` is what it drives.
template <class Self, class Code>
class DriverOf : public Driver {
public:
    std::unique_ptr<Driver> copy() const override { return std::make_unique<Self>(static_cast<const Self&>(*this)); }
    bool equals(const Driver& other) const override {
        const auto* same = dynamic_cast<const DriverOf*>(&other);
        return same != nullptr && same->code == code;
    }

protected:
    Code code{};
};

/// An enum has no arrows to draw, so its chart is only its names.
inline fsm::ChartInfo chart_of_enum(std::string_view name, std::span<const std::string_view> states) {
    fsm::ChartInfo chart{name};
    for (const std::string_view state : states) chart.states.push_back({state});
    return chart;
}

/// A hero with a `state`, whose values are called `names`.
template <class Hero, const auto& names>
class EnumHero : public DriverOf<EnumHero<Hero, names>, Hero> {
    void command(Puppet& her, Reports&) override { this->code.update(her.pad, her); }
    std::string path() const override { return std::string(names.at(this->code.state)); }
    Readout readout() const override { return {{{chart_of_enum("state", names), names.at(this->code.state)}}}; }
};

template <class Hero>
struct FlagOf {
    std::string_view name;
    Button button;
    bool Hero::* member;
};

/// A hero with these `flags`.
template <class Hero, const auto& flags>
class FlagHero : public DriverOf<FlagHero<Hero, flags>, Hero> {
    void command(Puppet& her, Reports&) override { this->code.update(her.pad, her); }
    std::string path() const override {
        std::string path;
        for (const FlagOf<Hero>& flag : flags) {
            if (this->code.*flag.member) add_to_path(path, flag.name);
        }
        return path;
    }
    Readout readout() const override {
        Readout readout;
        for (const FlagOf<Hero>& flag : flags)
            readout.flags.push_back({flag.name, flag.button, this->code.*flag.member});
        return readout;
    }
};

/// A hero that is an fsm::Machine or an fsm::Concurrent.
template <class Hero>
class MachineHero : public DriverOf<MachineHero<Hero>, Hero> {
    void command(Puppet& her, Reports& reports) override {
        const Pad& pad = her.pad;
        const auto send_if = [&](bool is_due, auto event) {
            if (is_due) fsm::send(this->code, her, event, reports);
        };
        send_if(pad.was_hit, Hit{});
        send_if(pad.has_steered, Steered{});
        send_if(pad.dodge, DodgePressed{});
        send_if(pad.jump, JumpPressed{});
        send_if(pad.attack, AttackPressed{});
        send_if(pad.shoot, ShootPressed{});
        send_if(true, fsm::AsTick<Tick>{});
    }
    std::string path() const override {
        std::string path;
        fsm::for_each_machine(this->code, [&](const auto& machine) { add_to_path(path, machine.path()); });
        return path;
    }
    Readout readout() const override {
        Readout readout;
        fsm::for_each_machine(this->code, [&](const auto& machine) {
            readout.machines.push_back({machine.describe(), machine.leaf_name()});
        });
        return readout;
    }
};

/// `Self` says what is `open`, from the bottom up, and gives its `chart`.
template <class Self, class Menus>
class MenuDriver : public DriverOf<Self, Menus> {
    void command(Puppet& her, Reports&) override { her.steer(); }
    std::string path() const override {
        std::string path;
        for (const std::string_view name : static_cast<const Self&>(*this).open()) add_to_path(path, name);
        return path;
    }
    Readout readout() const override {
        const std::vector<std::string_view> open = static_cast<const Self&>(*this).open();
        return {{{Self::chart(), open.back(), {open.begin(), open.end() - 1}}}};
    }
};

/// Menus written with an enum. `states_of` lists those that are open, and `depth_of` counts their panels.
template <class Menus, const auto& names, auto states_of, auto depth_of>
class EnumMenus : public MenuDriver<EnumMenus<Menus, names, states_of, depth_of>, Menus> {
public:
    static fsm::ChartInfo chart() { return chart_of_enum("menus", names); }
    std::vector<std::string_view> open() const {
        std::vector<std::string_view> open;
        for (const auto state : states_of(this->code)) open.push_back(names.at(state));
        return open;
    }
    int press(Key key, Pouch& pouch, Reports&) override {
        this->code.press(key, pouch);
        return depth_of(this->code);
    }
};

/// Menus that are an fsm::Pushdown.
template <class Menus>
class StackMenus : public MenuDriver<StackMenus<Menus>, Menus> {
public:
    static fsm::ChartInfo chart() { return Menus::describe(); }
    std::vector<std::string_view> open() const {
        std::vector<std::string_view> open;
        for (std::size_t level = 0; level < this->code.size(); ++level) open.push_back(this->code.name_at(level));
        return open;
    }
    int press(Key key, Pouch& pouch, Reports& reports) override {
        if (key == Key::bag) this->code.offer(pouch, BagPressed{}, reports);
        if (key == Key::confirm) this->code.offer(pouch, ConfirmPressed{}, reports);
        if (key == Key::cancel) this->code.offer(pouch, CancelPressed{}, reports);
        return static_cast<int>(this->code.size()) - 1;
    }
};

}  // namespace dusk::lessons
