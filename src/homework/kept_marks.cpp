#include "homework/kept_marks.h"

#include <filesystem>
#include <map>

#include "core/messages.h"
#include "formats/versioned_json.h"

namespace monty {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Verdict, exercise, ok, reasons, warnings, counts_ok, format_ok, unsure)

namespace {

/// The name with up to this many of its folders.
std::string tail_of(const std::filesystem::path& path, int folders) {
  if (folders == 0 || !path.parent_path().has_filename()) return path.filename().string();
  return tail_of(path.parent_path(), folders - 1) + '/' + path.filename().string();
}

Json mark_json(const KeptMark& mark) {
  Json functions = Json::array();
  for (const python::FunctionMark& function : mark.exact.functions)
    functions.push_back({{"name", function.name}, {"exact", function.exact ? function.exact->text() : ""}});
  return {{"path", mark.path},           {"digest", mark.digest},     {"first_line", mark.first_line},
          {"exact", mark.exact.verdict}, {"forgiven", mark.forgiven}, {"functions", functions}};
}

KeptMark read_mark(const Json& json) {
  const auto text = [&](const char* key) { return json.at(key).get<std::string>(); };
  KeptMark mark{text("path"),
                text("digest"),
                text("first_line"),
                {"", json.at("exact").get<Verdict>()},
                json.at("forgiven").get<Verdict>()};
  for (const Json& function : read_list(json.at("functions"))) {
    mark.exact.functions.push_back({.name = function.at("name").get<std::string>(),
                                    .exact = Fraction::parse(function.at("exact").get<std::string>())});
  }
  return mark;
}

}  // namespace

std::vector<Marked> MarkBatch::marks() const {
  constexpr int most_folders = 6;
  // For each tail, how many files end in it.
  std::map<std::pair<int, std::string>, int> sharing;
  for (const KeptMark& file : files) {
    for (int folders = 0; folders <= most_folders; ++folders) ++sharing[{folders, tail_of(file.path, folders)}];
  }
  std::vector<Marked> all;
  std::map<std::string, int> numbers;
  for (const KeptMark& file : files) {
    const auto count = [&](int folders) { return sharing.at({folders, tail_of(file.path, folders)}); };
    int folders = 0;
    while (count(folders) > count(most_folders)) ++folders;
    std::string name = tail_of(file.path, folders);
    if (count(folders) > 1) {
      const int number = ++numbers[name];
      name += fmt::format(" ({}){}", number, file.first_line.empty() ? "" : ' ' + file.first_line);
    }
    all.push_back({std::move(name), is_lenient ? file.forgiven : file.exact.verdict, file.exact.functions});
  }
  return all;
}

std::string batches_text(const std::vector<MarkBatch>& batches) {
  Json all = Json::array();
  for (const MarkBatch& batch : batches) {
    Json files = Json::array();
    for (const KeptMark& mark : batch.files) files.push_back(mark_json(mark));
    all.push_back({{"id", batch.id}, {"lenient", batch.is_lenient}, {"files", files}});
  }
  return versioned_text({{"batches", all}}, -1, false) + '\n';
}

std::vector<MarkBatch> parse_batches(std::string_view text) {
  constexpr FileRefusals refusals{
      translatable("the file of marks is damaged"),
      translatable("the file of marks is in format {format}, from a newer Monty; update Monty to open it")};
  return read_versioned(text, refusals, [](const Json& json) {
    std::vector<MarkBatch> batches;
    for (const Json& batch : read_list(json.at("batches"))) {
      batches.push_back({read_count(batch.at("id")), batch.at("lenient").get<bool>()});
      for (const Json& mark : read_list(batch.at("files"))) batches.back().files.push_back(read_mark(mark));
    }
    return batches;
  });
}

}  // namespace monty
