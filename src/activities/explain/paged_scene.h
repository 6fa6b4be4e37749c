// A scene that is read page by page: Back and Next, their keys, the move `page N`, the page in the recipe, and the
// film.
#pragma once

#include <functional>
#include <string>

#include "stage/scene.h"

namespace monty {

/// What is said on a page.
struct Narration {
  std::string headline;
  std::string reason;  ///< Goes under the picture
};

/// The move that turns to a page.
std::string to_page(int page);

class PagedScene : public Scene {
 public:
  Change apply(const Move& move) override;
  std::vector<Action> actions(const View& view) const override;
  Recipe recipe() const override;
  std::vector<Shot> film(const View& view) override;

 protected:
  /// Each step is a page, numbered from 1. With beats, each beat of the first step is a page, and they count from 0.
  struct Pages {
    const Setting* step = nullptr;
    const Setting* beat = nullptr;
    int first_answer = 0;  ///< From this page on, Next waits for Reveal
  };

  PagedScene(const Recipe& recipe, Pages pages);

  /// Back, Next and a film pass over a page that would show nothing new.
  virtual bool has_page(int /*page*/, const View& /*view*/) const { return true; }
  /// Starts any animation from `earlier_page` to `page`.
  virtual void animate_turn() = 0;
  /// Takes the place of Next on the last page.
  virtual Button way_out(const View& view) const = 0;

  int page() const { return page_; }
  int earlier_page() const { return earlier_page_; }

  /// Cuts from the foot of `area` the buttons, and the room that it gives to `draw_reason` if there is one.
  void draw_foot(Canvas& canvas, Rect& area, const View& view, const std::function<void(Rect)>& draw_reason = {}) const;

 private:
  int beats() const { return pages_.beat != nullptr ? static_cast<int>(pages_.beat->most) : 1; }
  int first_page() const { return pages_.beat != nullptr ? 0 : 1; }
  int last_beat() const { return first_page() + beats() - 1; }
  int last_page() const { return last_beat() + (pages_.step != nullptr ? static_cast<int>(pages_.step->most) - 1 : 0); }
  /// The nearest page in that direction, or this one where there is none.
  int neighbour(int direction, const View& view) const;
  /// Those that can be turned to, and this one.
  std::vector<int> pages_in_use(const View& view) const;
  Button onward(const View& view) const;
  void draw_dots(Canvas& canvas, Rect& row, const View& view) const;

  Pages pages_;
  int page_;
  int earlier_page_;
};

}  // namespace monty
