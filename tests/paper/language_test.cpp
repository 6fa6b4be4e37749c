// Every built-in lesson's worksheet, key and slides in the pseudo-languages.
#include <gmock/gmock.h>

#include "activities/topic.h"
#include "experiment/program/ready_made.h"
#include "lab/catalogue.h"
#include "paper/default_exercises.h"
#include "paper/slides.h"
#include "paper/worksheet.h"
#include "scenes/notebook.h"
#include "support/pdf.h"
#include "support/pseudo_language.h"

namespace monty::testing {
namespace {

/// The sheet, the key and the teacher's notes.
std::vector<paper::Page> handouts_of(const LessonFile& lesson) {
  const LessonFile asked = paper::with_default_exercises(lesson);
  std::vector<paper::Page> all = paper::notes_pages(lesson, {.is_key = true, .page = paper::page_sizes[0]});
  for (const bool is_key : {false, true}) {
    paper::Worksheet sheet(asked, {.is_key = is_key, .versions = 2, .page = paper::page_sizes[is_key ? 0 : 1]});
    for (std::size_t step = 0; step < asked.steps.size(); ++step) sheet.add_step(step);
    std::ranges::move(sheet.pages(), std::back_inserter(all));
  }
  return all;
}

class PaperLanguage : public ::testing::TestWithParam<Pseudo> {
 protected:
  /// `python` has the names that a scene may show, which no catalogue translates.
  static void inspect(Notebook notebook, std::string_view python = {}) {
    std::erase_if(notebook.texts, [](const Notebook::Text& text) { return text.words.empty(); });
    EXPECT_THAT(collisions(notebook), ::testing::IsEmpty());
    if (GetParam() != Pseudo::right_to_left) return;
    std::vector<std::string> missed = latin_words(notebook.all_words());
    std::erase_if(missed, [&](const std::string& word) { return std::ranges::count(latin_words(python), word) > 0; });
    EXPECT_THAT(missed, ::testing::IsEmpty());
  }

  static void inspect_handouts(const LessonFile& lesson) {
    for (const paper::Page& page : handouts_of(lesson)) {
      SCOPED_TRACE(lesson.id + ", " + page.stamp + ", " + page.number);
      Notebook notebook(paper::page_surface(page));
      paper::draw_page(notebook, page);
      for (const auto& [words, area, size] : notebook.texts) {
        EXPECT_TRUE(holds(paper::text_area(page.size).inset(-1, -28), area)) << words << " is in the margin";
        EXPECT_FALSE(words.ends_with("…")) << words;
      }
      inspect(std::move(notebook));
    }
  }

  PseudoLanguage language{GetParam()};
};

TEST_P(PaperLanguage, HandoutsAreTranslatedAndFitTheirPages) {
  for (const NamedLesson& each : built_in_lessons()) inspect_handouts(each.lesson);
}

TEST_P(PaperLanguage, SoAreTheQuestionsThatALessonOfBareStepsIsGiven) {
  inspect_handouts(read_lesson(R"(format = 1
    title = "π"
    step = [{title = "1", scene = "doors-simulate"}, {title = "2", scene = "galton-class"}, {title = "3", scene = "doors-explain"}])"));
}

TEST_P(PaperLanguage, SlidesAreTranslatedAndFitTheStage) {
  for (const auto& [name, lesson] : built_in_lessons()) {
    Notebook title(stage_surface(1280, 720, {}));
    paper::draw_title_slide(title, lesson);
    inspect(std::move(title));
    const paper::Order order{lesson, paper::Document::slides, {{"seed", "7"}}};
    for (std::size_t step = 0; step < lesson.steps.size(); ++step) {
      SCOPED_TRACE(name + ", " + lesson.steps[step].id);
      const Topic* topic = find_scene(lesson.steps[step].scene).topic;
      std::string python =
          "True False " + (topic != nullptr && topic->example != nullptr ? std::string(topic->example->source) : "");
      for (const auto& [setting, value] : lesson.steps[step].settings.values()) python += ' ' + value;
      for (paper::Slide& slide : paper::Slide::all_of(order, step)) {
        while (!slide.count()) continue;
        inspect(drawn(*make_scene(slide.figure()), read_view(slide.figure().settings), {1280, 720}), python);
      }
    }
  }
}

TEST_P(PaperLanguage, TheKeyIsASoundPdfWithTheSheetsPagesAndThenTheNotes) {
  const auto pages = [](paper::Document document) {
    paper::Printing printing({built_in_lesson("doors"), document});
    std::optional<std::string> bytes;
    while (!bytes) bytes = printing.step();
    return Pdf(*bytes).pages().size();
  };
  EXPECT_EQ(pages(paper::Document::key),
            pages(paper::Document::worksheet) +
                paper::notes_pages(built_in_lesson("doors"), {.page = paper::page_sizes[0]}).size());
}

INSTANTIATE_TEST_SUITE_P(Paper, PaperLanguage, ::testing::Values(Pseudo::doubled, Pseudo::right_to_left));

}  // namespace
}  // namespace monty::testing
