// Finds the traits of the screens on a stack.
#include "screens/traits.hpp"

#include "screens/screens.hpp"

namespace dusk::screens {
namespace {

Traits traits_at(const Stack& stack, std::size_t level) {
    std::optional<Traits> found;
    stack.visit(level, [&found]<class Screen>(const Screen&) {
        static_assert(requires { Screen::traits; }, "give this screen a `static constexpr Traits traits`");
        found = Screen::traits;
    });
    return found.value();
}

template <class... States>
std::optional<Traits> find_traits(std::string_view name, fsm::List<States...> /*states*/) {
    std::optional<Traits> found;
    const auto look_at = [&]<class State>(std::type_identity<State>) {
        if constexpr (requires { State::traits; }) {  // a parent need not have any
            if (fsm::name_of<State> == name) found = State::traits;
        }
    };
    (look_at(std::type_identity<States>{}), ...);
    return found;
}

}  // namespace

Traits traits_of(const Stack& stack) { return traits_at(stack, stack.size() - 1); }

Traits traits_of(std::string_view screen) { return find_traits(screen, Chart::States{}).value(); }

int entry_count(const Stack& stack, const Content& content) {
    int count = 0;
    stack.visit(stack.size() - 1, [&]<class Screen>([[maybe_unused]] const Screen& screen) {
        if constexpr (requires { Screen::entries; }) count = Screen::entries.size();
        if constexpr (requires { Screen::cells; }) count = Screen::cells;
        if constexpr (requires { screen.count(content); }) count = screen.count(content);
    });
    return count;
}

Backdrop backdrop_of(const Stack& stack) {
    std::size_t level = stack.size() - 1;
    while (level > 0 && traits_at(stack, level).backdrop == Backdrop::beneath) --level;
    return traits_at(stack, level).backdrop;
}

}  // namespace dusk::screens
