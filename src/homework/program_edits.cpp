#include "homework/program_edits.h"

#include <algorithm>

#include "core/text.h"
#include "python/analysis/source_file.h"

namespace monty::python {
namespace {

Node made_at(const Node& place, Form form, std::string_view text, std::vector<Node> parts = {},
             std::int64_t whole = 0) {
  return {form, place.begin, place.end, std::string(text), std::move(parts), whole};
}

struct Decoration {
  Usage file;
  Names things;  ///< The modules, what is imported from them, and the pens and screens made with those

  bool is_decoration(const Node& call, const Usage& scope) const {
    if (call.form != Form::call) return false;
    const std::string root = root_of(call);
    const bool unknown = !file.assigns.contains(root) && !scope.assigns.contains(root) &&
                         !file.imports.contains(root) && !scope.imports.contains(root) && !is_builtin(root) &&
                         root != "input";
    const bool from_turtle =
        unknown && !root.empty() && (file.unknown_modules.contains("turtle") || file.unknown_modules.contains("time"));
    // Leaving out a draw does no harm, but an argument that changes something must still be worked out.
    const Usage arguments = usage_of(made_at(call, Form::block, "", {call.parts.begin() + 1, call.parts.end()}));
    return (things.contains(root) || from_turtle) && arguments.changes.empty() && arguments.passes.empty();
  }

  void drop(Node& node, const Usage& scope, bool in_function) {
    if (node.form == Form::import && among(node[0].text.substr(0, node[0].text.find('.')), "turtle time"))
      things.insert(node.text);
    if (node.form == Form::assign && node[1].form == Form::name && is_decoration(node[0], scope)) {
      things.insert(node[1].text);
      node.parts[0] = made_at(node[0], Form::none, "");
    }
    if (node.form == Form::evaluate && in_function && is_decoration(node[0], scope))
      node = made_at(node, Form::block, "");
    for (Node& part : node.parts) drop(part, scope, in_function);
  }
};

bool loops_over_games(const Node& loop, const Node& file) {
  const bool counts_up =
      loop.form == Form::for_loop && loop[1].form == Form::call && loop[1][0].is(Form::name, "range");
  const bool counts_on =
      loop.form == Form::while_loop && loop[0].form == Form::comparison && among(loop[0][1].text, "< <= >");
  if (!counts_up && !counts_on) return false;
  // Drawing again until a door will do is a part of one game, whatever it counts.
  if (counts_on && !holds_any(loop[1], [&](const Node& node) {
        return !counter_in(node).empty() && usage_of(loop[0]).reads.contains(counter_in(node));
      }))
    return false;
  if (counts_up && loop[1].parts.back().form == Form::whole && loop[1].parts.back().whole < 10) return false;
  if (holds_any(loop, [](const Node& node) { return node.form == Form::give; })) return false;
  if (!holds_any(loop, [](const Node& node) { return !counter_in(node).empty(); })) return false;
  const Functions functions(file);
  return std::ranges::any_of(functions.reached_by(loop),
                             [&](const std::string& name) { return functions.is_random(name); });
}

bool redirect(Node& node, std::string_view listener) {
  bool found = false;
  for (Node& part : node.parts) found = redirect(part, listener) || found;
  if (node.form != Form::call || !node[0].is(Form::name, "print")) return found;
  std::vector<Node> printed(node.parts.begin() + 1, node.parts.end());
  std::erase_if(printed, [](const Node& argument) { return argument.form == Form::keyword; });
  node.parts = {made_at(node, Form::name, listener), made_at(node, Form::tuple, "", std::move(printed))};
  return true;
}

}  // namespace

bool mentions(std::string_view text, std::string_view words) {
  const std::string lowered = lower(text);
  return std::ranges::any_of(split(words, ' '),
                             [&](const std::string& word) { return lowered.find(word) != std::string::npos; });
}

bool drop_decoration(Node& file) {
  Decoration decoration{usage_of(file)};
  for (const bool functions : {false, true}) {
    for (Node& statement : file.parts) {
      if ((statement.form == Form::function) != functions) continue;
      decoration.drop(statement, functions ? usage_within(statement) : Usage{}, functions);
    }
  }
  return !decoration.things.empty();
}

bool play_one_game(Node& file, std::string_view function) {
  Node& definition = file.parts[static_cast<std::size_t>(definition_of(file, function) - file.parts.data())];
  std::vector<Node>& body = definition.parts[1].parts;
  if (body.size() > 200) return false;
  const auto loop = std::ranges::find_if(body, [&](const Node& one) { return loops_over_games(one, file); });
  if (loop == body.end()) return false;

  // However the number of games comes in, it is now 1.
  const Node one = made_at(*loop, Form::whole, "", {}, 1);
  const Usage bound = usage_of((*loop)[loop->form == Form::for_loop ? 1 : 0]);
  for (Node& parameter : definition.parts[0].parts) {
    if (parameter.form == Form::parameter && bound.reads.contains(parameter.text)) parameter.parts[0] = one;
  }
  for (auto before = body.begin(); before != loop; ++before) {
    const bool asks = before->form == Form::assign && bound.reads.contains((*before)[1].text) &&
                      usage_of(*before).reads.contains("input");
    if (asks) before->parts[0] = one;
  }
  const Node game = (*loop)[loop->form == Form::for_loop ? 2 : 1];
  const Node turn = loop->form == Form::for_loop ? (*loop)[0] : made_at(*loop, Form::name, "(game)");
  *loop = made_at(*loop, Form::for_loop, "", {turn, made_at(*loop, Form::tuple, "", {one}), game, {}});

  // If one counter is plainly of the wins, it says more than the count or rate that is printed or returned.
  Names wins;
  holds_any(game, [&](const Node& node) {
    if (const std::string name = counter_in(node); mentions(name, "win won success correct")) wins.insert(name);
    return false;
  });
  if (wins.size() == 1) {
    Node give = made_at(*loop, Form::give, "", {made_at(*loop, Form::name, *wins.begin())});
    body.erase(loop + 1, body.end());
    body.push_back(std::move(give));
  }
  return true;
}

bool redirect_prints(Node& file, const std::string& function, std::string_view listener) {
  const Names reached = Functions(file).reached({function});
  bool found = false;
  for (Node& statement : file.parts)
    found = (statement.form == Form::function && reached.contains(statement.text) && redirect(statement, listener)) ||
            found;
  return found;
}

const Node* global_count_in(const Node& function) {
  const Usage usage = usage_within(function);
  const Node* found = nullptr;
  holds_any(function, [&](const Node& node) {
    if (usage.globals.contains(counter_in(node))) found = &node;
    return found != nullptr;
  });
  return found;
}

}  // namespace monty::python
