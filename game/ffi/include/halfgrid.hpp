// Owning C++17 types for halfgrid.h, which tells what each call does. They need neither exceptions nor RTTI.
#ifndef HALFGRID_HPP
#define HALFGRID_HPP

#include <memory>
#include <optional>
#include <string>
#include <utility>

#include "halfgrid.h"

namespace halfgrid {

/// A value, or why there is none. Test it before you use it.
template <class T> class [[nodiscard]] Result {
public:
  Result(bool worked, T value) {
    if (worked) {
      value_.emplace(std::move(value));
    } else {
      error_ = hg_last_error();
    }
  }
  explicit operator bool() const { return value_.has_value(); }
  T &operator*() & { return *value_; }
  T operator*() && { return std::move(*value_); }
  T *operator->() { return &*value_; }
  const std::string &error() const { return error_; }

private:
  std::optional<T> value_;
  std::string error_;
};

struct Done {};
/// UTF-8 JSON, for the engine's own parser. The schemas beside this header describe it.
using Json = Result<std::string>;

namespace detail {

template <class Raw, void (*Free)(Raw *)> class Owner {
public:
  explicit Owner(Raw *raw) : raw_(raw, Free) {}
  /// For calls to the C interface. It is still owned here.
  Raw *raw() const { return raw_.get(); }

private:
  std::unique_ptr<Raw, void (*)(Raw *)> raw_;
};

template <class T, class Raw> Result<T> owned(Raw *raw) { return {raw != nullptr, T(raw)}; }

inline Result<Done> status(bool worked) { return {worked, {}}; }

inline Json json(char *text) {
  Owner<char, hg_string_free> owner(text);
  return {text != nullptr, text ? text : ""};
}

/// Calls `fill(arguments..., &value)`.
template <class T, class Fill, class... Arguments> Result<T> filled(Fill fill, Arguments... arguments) {
  T value{};
  bool worked = fill(arguments..., &value);
  return {worked, value};
}

} // namespace detail

struct Pack : detail::Owner<HgPack, hg_pack_free> {
  using Owner::Owner;
  static Result<Pack> open(const void *bytes, size_t length) {
    return detail::owned<Pack>(hg_pack_open(static_cast<const uint8_t *>(bytes), length));
  }
  Json ids(const char *table) const { return detail::json(hg_pack_ids(raw(), table)); }
  Json about(const char *table, const char *id, const char *language = "en") const {
    return detail::json(hg_pack_about(raw(), table, id, language));
  }
  Json row(const char *table, const char *id) const { return detail::json(hg_pack_row(raw(), table, id)); }
  Result<HgBytes> image(const char *unit) const { return detail::filled<HgBytes>(hg_pack_image, raw(), unit); }
};

struct Battle : detail::Owner<HgBattle, hg_battle_free> {
  using Owner::Owner;
  static Result<Battle> start(const Pack &pack, const char *encounter, uint64_t seed, const char *party = nullptr) {
    return detail::owned<Battle>(hg_battle_start_with(pack.raw(), encounter, party, seed));
  }
  static Result<Battle> resume(const Pack &pack, const char *save) {
    return detail::owned<Battle>(hg_battle_resume(pack.raw(), save));
  }
  Result<Done> reload(const Pack &pack) { return detail::status(hg_battle_reload(raw(), pack.raw())); }
  Result<Done> play(const char *action) { return detail::status(hg_battle_play(raw(), action)); }
  Result<Done> step() { return detail::status(hg_battle_step(raw())); }
  bool is_over() const { return hg_battle_is_over(raw()); }
  Json state() const { return detail::json(hg_battle_state(raw())); }
  Json outlook() const { return detail::json(hg_battle_outlook(raw())); }
  Json legal_plays() const { return detail::json(hg_battle_legal_plays(raw())); }
  Json legal_deployments() const { return detail::json(hg_battle_legal_deployments(raw())); }
  Json take_events(const char *language = nullptr) {
    return detail::json(language ? hg_battle_take_events_in(raw(), language) : hg_battle_take_events(raw()));
  }
  Json save() const { return detail::json(hg_battle_save(raw())); }
};

struct Progress : detail::Owner<HgProgress, hg_progress_free> {
  using Owner::Owner;
  static Result<Progress> open(const char *save = nullptr) { return detail::owned<Progress>(hg_progress_open(save)); }
  Result<Done> add(const Battle &battle) { return detail::status(hg_progress_add_battle(raw(), battle.raw())); }
  Result<Done> buy(const Pack &pack, const char *item) {
    return detail::status(hg_progress_buy(raw(), pack.raw(), item));
  }
  Result<Done> pass_week(const Pack &pack, const char *player) {
    return detail::status(hg_progress_pass_week(raw(), pack.raw(), player));
  }
  Json roster(const Pack &pack) const { return detail::json(hg_progress_roster(raw(), pack.raw())); }
  Json unlocks(const Pack &pack) const { return detail::json(hg_progress_unlocks(raw(), pack.raw())); }
  Json save() const { return detail::json(hg_progress_save(raw())); }
};

struct Run : detail::Owner<HgRun, hg_run_free> {
  using Owner::Owner;
  static Json outline(const Pack &pack, const char *campaign, const Progress &progress) {
    return detail::json(hg_campaign_outline(pack.raw(), campaign, progress.raw()));
  }
  static Result<Run> start(const Pack &pack, const char *campaign, const Progress &progress, uint64_t seed,
                           const char *party = nullptr, const char *curses = nullptr) {
    return detail::owned<Run>(hg_run_start(pack.raw(), campaign, party, curses, progress.raw(), seed));
  }
  static Result<Run> resume(const Pack &pack, const char *save) {
    return detail::owned<Run>(hg_run_resume(pack.raw(), save));
  }
  Json state() const { return detail::json(hg_run_state(raw())); }
  Result<Done> enter(const char *encounter) { return detail::status(hg_run_enter(raw(), encounter)); }
  Result<Battle> battle() { return detail::owned<Battle>(hg_run_battle(raw())); }
  Json conclude(Progress &progress) { return detail::json(hg_run_conclude(raw(), progress.raw())); }
  Json rest(Progress &progress) { return detail::json(hg_run_rest(raw(), progress.raw())); }
  Json visit(const char *offer, Progress &progress) { return detail::json(hg_run_visit(raw(), offer, progress.raw())); }
  Json offer(const Progress &progress) const { return detail::json(hg_run_offer(raw(), progress.raw())); }
  Result<Done> choose(const char *option, const char *member, Progress &progress) {
    return detail::status(hg_run_choose(raw(), option, member, progress.raw()));
  }
  Result<Done> leave(Progress &progress) { return detail::status(hg_run_leave(raw(), progress.raw())); }
  Json save() const { return detail::json(hg_run_save(raw())); }
    // The run and the progress as one text, for both Progress::open and Run::resume.
    Json save(const Progress &progress) const { return detail::json(hg_game_save(progress.raw(), raw())); }
};

struct PlayLog : detail::Owner<HgLog, hg_log_free> {
  using Owner::Owner;
  static Result<PlayLog> open(const char *save, uint64_t random) { return detail::owned<PlayLog>(hg_log_open(save, random)); }
  Result<Done> note(const Battle &battle, uint64_t milliseconds) {
    return detail::status(hg_log_note_battle(raw(), battle.raw(), milliseconds));
  }
  Result<Done> note(const Run &run, uint64_t milliseconds) { return detail::status(hg_log_note_run(raw(), run.raw(), milliseconds)); }
  Json save() const { return detail::json(hg_log_save(raw())); }
};

struct Drill : detail::Owner<HgDrill, hg_drill_free> {
  using Owner::Owner;
  static Result<Drill> start(const Pack &pack, const char *drill, uint64_t seed) {
    return detail::owned<Drill>(hg_drill_start(pack.raw(), drill, seed));
  }
  Json layout() const { return detail::json(hg_drill_layout(raw())); }
  /// Its value is false in hitstop: offer the inputs again.
  Result<bool> tick(const HgInput *inputs = nullptr, size_t count = 0) {
    return detail::filled<bool>(hg_drill_tick, raw(), inputs, count);
  }
  size_t event_count() const { return hg_drill_event_count(raw()); }
  Result<HgDrillEvent> event(size_t index) const { return detail::filled<HgDrillEvent>(hg_drill_event, raw(), index); }
  Result<HgDrillState> state() const { return detail::filled<HgDrillState>(hg_drill_state, raw()); }
  Result<HgDrillEnemy> enemy(size_t index) const { return detail::filled<HgDrillEnemy>(hg_drill_enemy, raw(), index); }
};

} // namespace halfgrid

#endif
