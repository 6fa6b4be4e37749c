#include "python/runtime/heap.h"

#include <algorithm>
#include <cstring>
#include <limits>

#include "python/runtime/collections.h"

namespace monty::python {
namespace {

constexpr std::uint64_t chunk_bytes = 64 << 10;

}  // namespace

void Heap::out_of_steps() {
  pass_limit("This trial passed 10,000,000 steps. Check that each loop can end, and that it plays only one trial.",
             Cause::runaway);
}

void Heap::out_of_memory() { pass_limit("This trial needs more than 64 MB. Keep a running total, not every result."); }

void Heap::add_chunk(std::uint64_t bytes) {
  if (chunks_.empty() && bytes > chunk_bytes) add_chunk(0);  // The first, which `clear` keeps, is always small
  bytes = std::max(bytes, chunk_bytes);
  if (bytes > most_live_bytes || bytes_ + bytes > 3 * most_live_bytes) out_of_memory();
  next_ = chunks_.emplace_back(static_cast<std::byte*>(::operator new(static_cast<std::size_t>(bytes)))).get();
  end_ = next_ + bytes;
  bytes_ += bytes;
  if (bytes_ > crowded) alarm = std::numeric_limits<std::int64_t>::max();
}

void Heap::tidy() {
  for (const Change& change : changed_) *change.object = change.before;
  changed_.clear();
  if (chunks_.empty()) add_chunk(0);
  chunks_.resize(1);
  end_ = chunks_[0].get() + chunk_bytes;
  bytes_ = chunk_bytes;
}

void Heap::keep(std::vector<Object*> objects) {
  lasting_ = std::move(objects);
  for (std::uint32_t number = 0; number < lasting_.size(); ++number) lasting_[number]->lasting = number + 1;
  kept_ = std::move(chunks_);
  chunks_.clear();
  bytes_ = 0;
  add_chunk(0);
}

void Heap::copy_on_write(Object* object) {
  changed_.push_back({object, *object});
  object->mark = 1;
  object->capacity = 0;
  reserve(object, object->size);
  if (object->kind == Kind::dict) index_dict(*this, object);
}

void Heap::reserve(Object* object, std::uint64_t capacity) {
  if (capacity <= object->capacity) return;
  Value* items = allocate_items(capacity);
  std::copy_n(object->items, object->size, items);
  object->items = items;
  object->capacity = static_cast<std::uint32_t>(capacity);
  ticks_left -= object->size / 4;
}

Value Heap::make_of(Kind kind, std::span<const Value> items, std::uint32_t flavour) {
  Object* object = make(kind, items.size());
  object->size = object->capacity;
  object->flavour = flavour;
  std::ranges::copy(items, object->items);
  ticks_left -= object->size / 4;
  return value_of(object);
}

Value Heap::string(std::string_view text) {
  Object* object = make(Kind::string, (text.size() + sizeof(Value) - 1) / sizeof(Value));
  object->size = static_cast<std::uint32_t>(text.size());
  if (!text.empty()) std::memcpy(static_cast<void*>(object->items), text.data(), text.size());
  std::uint32_t characters = 0;
  std::uint32_t hash = 0x811c9dc5;
  for (const char byte : text) {
    characters += (byte & 0xc0) != 0x80 ? 1 : 0;
    hash = (hash ^ static_cast<unsigned char>(byte)) * 0x01000193;
  }
  object->used = characters;
  object->fill = hash;
  ticks_left -= object->size / 16;
  return value_of(object);
}

}  // namespace monty::python
