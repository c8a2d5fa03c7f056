#pragma once

#include <memory>

#include "content/asset_folders.hpp"
#include "view/interface/hotspots.hpp"
#include "view/key_names.hpp"
#include "view/snapshot.hpp"

namespace dusk {

class Atlases;
class Text;

/// Starts to read the largest atlases on a second thread, for a view that will be made soon.
Atlases read_atlases_ahead(const AssetFolders& assets);

/// Draws a game that it cannot change, on a canvas.
class View {
public:
    /// Loads the atlases, and throws FileError for a bad one. The canvas must outlive the view.
    View(Canvas& canvas, Atlases atlases, Text text);
    /// In English.
    View(Canvas& canvas, const AssetFolders& assets);
    ~View();

    void set_key_names(KeyNames names);
    /// The title shows Quit until this says otherwise.
    void set_offers_quit(bool offers_quit);
    void set_text(Text text);

    /// After a rewind or a reload. The view notices the start, a new level and a respawn by itself.
    void reset(const Snapshot& snapshot);
    /// Once after each tick.
    void advance(const Snapshot& snapshot);
    /// `blend` is how far this frame lies from the previous tick (0) to the latest (1).
    /// The HUD keeps above `bottom`, for when something will be drawn over the foot of the picture.
    void draw(const Snapshot& shown, float blend = 1.0F, int bottom = picture_height);
    /// Those of the last frame that was drawn.
    const Hotspots& hotspots() const;
    /// Whether the last tick changed the picture by itself: anything that runs, slides, fades or blinks.
    bool has_moved() const;

    /// How fast the window should play just now, in per cent. A great blow is seen in slow motion.
    int speed() const;

    /// Throws FileError for an icon or a text that this content needs. The first reset does this too.
    void check(const Content& content) const;

    // For what is drawn over the game, such as the inspector.
    Viewpoint viewpoint(float blend = 1.0F) const;
    Painter& painter();
    Atlases& atlases();

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

/// Throws FileError for an atlas, a tag, an item's icon or a text key that the view needs and cannot find.
void check_view_assets(const Content& content, const AssetFolders& assets);

}  // namespace dusk
