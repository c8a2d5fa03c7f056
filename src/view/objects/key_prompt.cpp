#include "view/objects/object_look.hpp"

namespace dusk::key_prompt {

// It is only an area. Its words are drawn by view/interface/key_prompts.cpp.
extern const ObjectLook look{};

}  // namespace dusk::key_prompt
