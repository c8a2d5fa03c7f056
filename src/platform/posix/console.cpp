// A program here is born with its standard streams, so there is nothing to do.
#include "platform/platform.hpp"

namespace dusk::platform {

void open_console() {}

void show_unseen_errors() {}

}  // namespace dusk::platform
