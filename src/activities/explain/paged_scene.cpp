#include "activities/explain/paged_scene.h"

#include <algorithm>
#include <utility>

#include "core/messages.h"
#include "core/text.h"
#include "stage/stage.h"

namespace monty {

std::string to_page(int page) { return with_argument("page", std::to_string(page)); }

PagedScene::PagedScene(const Recipe& recipe, Pages pages) : Scene(recipe), pages_(pages) {
  const int step = pages.step != nullptr ? settings().number(*pages.step) : 1;
  page_ = earlier_page_ =
      step == 1 && pages.beat != nullptr ? settings().number(*pages.beat) - 1 : last_beat() + step - 1;
}

Change PagedScene::apply(const Move& move) {
  const auto number = move.argument("page");
  if (!number) return Scene::apply(move);
  const auto wanted = std::clamp<std::uint64_t>(parse_count(*number).value_or(0), first_page(), last_page());
  earlier_page_ = std::exchange(page_, static_cast<int>(wanted));
  animate(0);
  if (page_ != earlier_page_) animate_turn();
  return {};
}

std::vector<Action> PagedScene::actions(const View& view) const {
  const int back = neighbour(-1, view);
  return {{tr("Next"), onward(view).move, "right,space", true, true},
          {tr("Back"), to_page(back), "left", back != page_, true}};
}

Recipe PagedScene::recipe() const {
  Recipe recipe = Scene::recipe();
  if (pages_.step != nullptr) recipe.settings.set(*pages_.step, std::to_string(std::max(page_ - last_beat(), 0) + 1));
  if (pages_.beat == nullptr) return recipe;
  recipe.settings.erase(*pages_.beat);
  if (page_ < last_beat() || pages_.step == nullptr) recipe.settings.set(*pages_.beat, std::to_string(page_ + 1));
  return recipe;
}

std::vector<Shot> PagedScene::film(const View& view) {
  std::vector<Shot> shots;
  for (const int page : pages_in_use(view)) {
    // The picture that the beats have built up, and the last of all, are left longer.
    const bool is_held = page == page_ || (pages_.beat != nullptr && page >= last_beat());
    if (page <= page_) shots.push_back({to_page(page), is_held ? 4 : 2.5});
  }
  page_ = earlier_page_ = first_page();
  return shots;
}

void PagedScene::draw_foot(Canvas& canvas, Rect& area, const View& view,
                           const std::function<void(Rect)>& draw_reason) const {
  Rect row = cut_button_row(canvas, area, view);
  if (draw_reason && !view.bare) {
    draw_reason(is_low(canvas) && !view.is_figure ? row.cut_left(row.width * 0.54, 8)
                                                  : area.cut_bottom(is_narrow(canvas) ? 52 : fingertip, 2));
  }
  if (view.is_figure) return;
  if (!is_compact(canvas) && !view.in_lesson) draw_dots(canvas, row, view);
  // Each button keeps its place from page to page, so that the pointer can stay still.
  row = row.limited(440, row.height);
  const Rect first = row.cut_left(row.width * 0.36, 10);
  if (const int back = neighbour(-1, view); back != page_)
    button(canvas, {tr("←  Back"), to_page(back), canvas.theme().accent, false}, first);
  button(canvas, onward(view), row);
}

int PagedScene::neighbour(int direction, const View& view) const {
  for (int page = page_ + direction; page >= first_page() && page <= last_page(); page += direction) {
    if (has_page(page, view)) return page;
  }
  return page_;
}

std::vector<int> PagedScene::pages_in_use(const View& view) const {
  std::vector<int> pages;
  for (int page = first_page(); page <= last_page(); ++page) {
    if (page == page_ || has_page(page, view)) pages.push_back(page);
  }
  return pages;
}

Button PagedScene::onward(const View& view) const {
  const Colour accent = view.theme->accent;
  if (!view.revealed && page_ >= pages_.first_answer) return {tr("Reveal the answer"), lab_move::reveal, accent};
  const int next = neighbour(1, view);
  return next != page_ ? Button{tr("Next  →"), to_page(next), accent} : way_out(view);
}

void PagedScene::draw_dots(Canvas& canvas, Rect& row, const View& view) const {
  Rect dots = row.cut_left(std::min(140.0, row.width / 5), 12);
  row.cut_right(dots.width, 12);
  const std::vector<int> pages = pages_in_use(view);
  const int count = static_cast<int>(pages.size());
  dots = dots.cut_left(20.0 * count);
  for (int at = 0; at < count && count > 1; ++at) {
    const Rect place = dots.column(at, count);
    const bool is_hovered = canvas.offer(place, to_page(pages[at]), tr("Page {number}", at + 1));
    canvas.disc(place.centre(), is_hovered ? 6 : 4.5, pages[at] == page_ ? canvas.theme().accent : canvas.theme().line);
  }
}

}  // namespace monty
