#include "shared/world/history.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

namespace guandu::world {
namespace {

struct Tag {
  std::string_view spelling;
  // Plain keeps the ink around it.
  Ink ink;
  bool small = false;
};

constexpr std::array<Tag, 13> ink_tags{{{"<R>", Ink::red},
                                        {"<B>", Ink::blue},
                                        {"<G>", Ink::green},
                                        {"<M>", Ink::magenta},
                                        {"<C>", Ink::cyan},
                                        {"<L>", Ink::lime},
                                        {"<S>", Ink::sky},
                                        {"<O>", Ink::orange},
                                        {"<D>", Ink::orange},
                                        {"<Y>", Ink::yellow},
                                        {"<W>", Ink::white},
                                        {"<1>", Ink::plain, true},
                                        {"<Y1>", Ink::yellow, true}}};

class MarkupReader {
 public:
  explicit MarkupReader(std::string_view markup) : rest_(markup) {}

  std::vector<Span> read() {
    while (!rest_.empty()) {
      if (!take_tag()) take_letter();
    }
    return std::move(spans_);
  }

 private:
  bool take(std::string_view spelling) {
    if (!rest_.starts_with(spelling)) return false;
    rest_.remove_prefix(spelling.size());
    return true;
  }

  // A closing tag with nothing to close is text.
  bool take_tag() {
    if (rest_.front() != '<') return false;
    for (const Tag& tag : ink_tags) {
      if (!take(tag.spelling)) continue;
      const Tag around = open_.back();
      open_.push_back(
          {{}, tag.ink == Ink::plain ? around.ink : tag.ink, tag.small || around.small});
      return true;
    }
    if (open_.size() > 1 && take("</>")) {
      open_.pop_back();
    } else if (take("<b>")) {
      ++bold_;
    } else if (bold_ > 0 && take("</b>")) {
      --bold_;
    } else {
      return false;
    }
    return true;
  }

  void take_letter() {
    const Span style{.ink = open_.back().ink, .bold = bold_ > 0, .small = open_.back().small};
    const bool same = !spans_.empty() && spans_.back().ink == style.ink &&
                      spans_.back().bold == style.bold && spans_.back().small == style.small;
    if (!same) spans_.push_back(style);
    spans_.back().text += rest_.front();
    rest_.remove_prefix(1);
  }

  std::string_view rest_;
  std::vector<Span> spans_;
  std::vector<Tag> open_{{{}, Ink::plain}};
  int bold_ = 0;
};

}  // namespace

std::vector<Span> spans_of(std::string_view markup) { return MarkupReader(markup).read(); }

std::string plain_text(std::string_view markup) {
  std::string text;
  for (const Span& span : spans_of(markup)) text += span.text;
  return text;
}

std::string prefix_of(const Notice& notice) {
  constexpr std::array forms{"",
                             "<C>●</> ",
                             "<C>●</> Year {0}, month {1}: ",
                             "<C>●</> Year {0}: ",
                             "<C>●</> Month {1}: ",
                             "<S>◆</> ",
                             "<S>◆</> Year {0}, month {1}: ",
                             "<R>★</> ",
                             "<R>★</> Year {0}, month {1}: "};
  return fmt::format(fmt::runtime(forms.at(std::clamp(notice.type, 0, 8))), notice.date.year,
                     notice.date.month);
}

}  // namespace guandu::world
