#include "paper/printing.h"

#include <algorithm>
#include <deque>
#include <functional>
#include <set>
#include <utility>

#include "core/messages.h"
#include "core/text.h"
#include "draw/pdf/pdf_canvas.h"
#include "lesson/lesson_steps.h"
#include "paper/default_exercises.h"
#include "paper/slides.h"
#include "paper/worksheet.h"
#include "stage/view.h"

namespace monty::paper {

struct Printing::Work {
  explicit Work(Order wanted) : order(std::move(wanted)) {
    // A step's default exercises must leave with it, and not turn up under another step.
    if (order.document != Document::slides) asked = taught(with_default_exercises(order.lesson));
    order.lesson = taught(order.lesson);
    order.document == Document::slides ? plan_slides() : plan_sheets();
    fewest_left = planned = tasks.size();
  }

  /// Comes before the tasks that are waiting.
  void next(std::function<void()> task) { tasks.push_front(std::move(task)); }

  void plan_slides() {
    read_view(order.settings);
    tasks.emplace_back([this] { add_title_slide(document, order); });
    for (std::size_t step = 0; step < order.lesson.steps.size(); ++step) {
      tasks.emplace_back([this, step] {
        std::vector<Slide> slides = Slide::all_of(order, step);
        for (; !slides.empty(); slides.pop_back()) print(std::move(slides.back()));
      });
    }
  }

  void plan_sheets() {
    const Edition first{.is_key = order.document == Document::key,
                        .versions = order.settings.number(setting::versions),
                        .page = page_sizes[order.settings.choice(setting::size)]};
    for (Edition edition = first; edition.version < edition.versions; ++edition.version) {
      tasks.emplace_back([this, edition] { sheet.emplace(asked, edition); });
      for (std::size_t step = 0; step < asked.steps.size(); ++step)
        tasks.emplace_back([this, step] { sheet->add_step(step); });
      tasks.emplace_back([this] {
        if (!wordings.insert(sheet->wording()).second) refuse_versions();
        print(sheet->pages());
      });
    }
    if (first.is_key) tasks.emplace_back([this, first] { print(notes_pages(order.lesson, first)); });
  }

  void print(Slide slide) {
    next([this, slide = std::move(slide)]() mutable {
      slide.count() ? slide.add_to(document) : print(std::move(slide));
    });
  }

  void print(std::vector<Page> pages) {
    for (; !pages.empty(); pages.pop_back()) next([this, page = std::move(pages.back())] { add_page(document, page); });
  }

  [[noreturn]] void refuse_versions() const {
    order.settings.refuse(setting::versions,
                          trn("this lesson's numbers make only {count} different sheet; give a question more values, "
                              "under Sums and versions or as with = {{ GAMES = [30, 60, 90] }}",
                              "this lesson's numbers make only {count} different sheets; give a question more values, "
                              "under Sums and versions or as with = {{ GAMES = [30, 60, 90] }}",
                              wordings.size()));
  }

  std::string title() const {
    const std::string& lesson = order.lesson.title;
    if (order.document == Document::slides) return lesson;
    // Translators: the key is the worksheet with its answers.
    return order.document == Document::key ? tr("{lesson}: key", lesson) : tr("{lesson}: worksheet", lesson);
  }

  Order order;
  PdfDocument document;
  std::deque<std::function<void()>> tasks;
  std::size_t planned = 0;
  std::size_t fewest_left = 0;  ///< Tasks bring further ones, which must not turn the bar back

  LessonFile asked;  ///< The lesson with all that its sheet asks
  std::optional<Worksheet> sheet;
  std::set<std::string> wordings;
};

void check_name(const std::filesystem::path& path) {
  if (path.has_extension() && lower(path.extension().string()) != ".pdf")
    throw InputError(tr("{name} is not the name of a PDF; end it in .pdf", quote(path.string())));
}

Printing::Printing(Order order) : work_(std::make_unique<Work>(std::move(order))) {}

Printing::~Printing() = default;

std::optional<std::string> Printing::step() {
  Work& work = *work_;
  if (work.tasks.empty()) return work.document.finish(work.title());
  const std::function<void()> task = std::move(work.tasks.front());
  work.tasks.pop_front();
  task();
  work.fewest_left = std::min(work.fewest_left, work.tasks.size());
  return {};
}

double Printing::progress() const {
  return 1 - static_cast<double>(work_->fewest_left) / static_cast<double>(work_->planned);
}

}  // namespace monty::paper
