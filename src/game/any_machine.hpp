// Holds the machine of any kind of enemy, or of any kind of object, as a plain value of a fixed size. A std::variant
// would do the same, but then every file that sees the world would have to include every kind.
#pragma once

#include <new>
#include <string>
#include <tuple>
#include <vector>

#include "fsm/report.hpp"

namespace dusk {

/// Its address stands for the state `S`.
template <class S>
inline char state_key = 0;

/// What can be done with one type of machine. `machine_type` in machine_type.hpp fills it in.
template <class Context, class Events>
struct MachineType;
template <class Context, class... Events>
struct MachineType<Context, fsm::List<Events...>> {
    static constexpr std::size_t room = 40;
    template <class Event>
    using Dispatch = void (*)(void* machine, Context&, const Event&);

    /// Builds a copy of `original` in `place`, or a new machine if that is null.
    void (*build)(void* place, const void* original);
    bool (*are_equal)(const void* machine, const void* other);
    void (*start)(void* machine, Context&);
    bool (*start_in)(void* machine, Context&, std::string_view state);
    std::tuple<Dispatch<Events>...> dispatch;
    const void* (*find_state)(const void* machine, const char* key);
    std::string_view (*leaf_name)(const void* machine, std::size_t region);
    std::string (*path)(const void* machine);
    int (*age)(const void* machine);
    /// One for each region, the main one first.
    std::vector<fsm::ChartInfo> (*describe)();
};

/// With several regions, every event goes to all of them, and questions that name no state are about the main one.
template <class Context, class Events>
class AnyMachine {
public:
    using Type = MachineType<Context, Events>;

    explicit AnyMachine(const Type& type) : type_(&type) { type.build(room_, nullptr); }
    AnyMachine(const AnyMachine& other) : type_(other.type_) { type_->build(room_, other.room_); }
    AnyMachine& operator=(const AnyMachine& other) {
        type_ = other.type_;
        if (this != &other) type_->build(room_, other.room_);
        return *this;
    }
    ~AnyMachine() = default;

    void start(Context& context) { type_->start(room_, context); }
    /// False if it has no such state.
    bool start_in(Context& context, std::string_view state) { return type_->start_in(room_, context, state); }
    template <class Event>
    void dispatch(Context& context, const Event& event) {
        std::get<typename Type::template Dispatch<Event>>(type_->dispatch)(room_, context, event);
    }

    template <class S>
    const S* get_if() const {
        return static_cast<const S*>(type_->find_state(room_, &state_key<S>));
    }
    template <class... AnyOf>
    bool is() const {
        return ((get_if<AnyOf>() != nullptr) || ...);
    }
    std::string_view leaf_name(std::size_t region = 0) const { return type_->leaf_name(room_, region); }
    std::string path() const { return type_->path(room_); }
    int age() const { return type_->age(room_); }

    bool operator==(const AnyMachine& other) const {
        return type_ == other.type_ && type_->are_equal(room_, other.room_);
    }

private:
    const Type* type_;
    alignas(int) unsigned char room_[Type::room];
};

}  // namespace dusk
