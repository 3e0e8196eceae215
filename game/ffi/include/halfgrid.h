/* Generated from the Rust source. */

#ifndef HALFGRID_H
#define HALFGRID_H

#include <stdarg.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>

/**
 * What a player can press in a drill.
 */
enum HgInput
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : uint8_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
  HgInput_Press,
  HgInput_Release,
  HgInput_Parry,
  HgInput_Left,
  HgInput_Right,
  HgInput_Forward,
  HgInput_Back,
  HgInput_Stop,
  HgInput_Aim,
  HgInput_Fire,
  HgInput_Dodge,
  HgInput_Jump,
  HgInput_Skill,
  HgInput_LockOn,
  HgInput_TurnLeft,
  HgInput_TurnRight,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum HgInput HgInput;
#else
typedef uint8_t HgInput;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

/**
 * What happened in a drill.
 */
enum HgHappening
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : uint8_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
  HgHappening_None,
  HgHappening_Signal,
  HgHappening_ChargeStarted,
  HgHappening_Held,
  HgHappening_Tapped,
  HgHappening_StageReached,
  HgHappening_Released,
  HgHappening_ChargeLost,
  HgHappening_Branched,
  HgHappening_Hitstop,
  HgHappening_Struck,
  HgHappening_Missed,
  HgHappening_Killed,
  HgHappening_Camera,
  HgHappening_OrbLost,
  HgHappening_Groggy,
  HgHappening_DriftStopped,
  HgHappening_Exposed,
  HgHappening_ArmorStripped,
  HgHappening_NoAmmo,
  HgHappening_Jumped,
  HgHappening_Avoided,
  HgHappening_Hurt,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum HgHappening HgHappening;
#else
typedef uint8_t HgHappening;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

/**
 * A way out of a charge.
 */
enum HgBranch
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : uint8_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
  HgBranch_None,
  HgBranch_Instant,
  HgBranch_Chain,
  HgBranch_Drift,
  HgBranch_Transfer,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum HgBranch HgBranch;
#else
typedef uint8_t HgBranch;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

/**
 * What the hero's damage came through.
 */
enum HgSource
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : uint8_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
  HgSource_None,
  HgSource_Basic,
  HgSource_Branch,
  HgSource_Skill,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum HgSource HgSource;
#else
typedef uint8_t HgSource;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

/**
 * Why an attack did not land.
 */
enum HgDefence
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : uint8_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
  HgDefence_None,
  HgDefence_Branch,
  HgDefence_Dodge,
  HgDefence_Distance,
  HgDefence_Luck,
  HgDefence_Interrupted,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum HgDefence HgDefence;
#else
typedef uint8_t HgDefence;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

/**
 * What ended a charge or a drift.
 */
enum HgInterruption
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : uint8_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
  HgInterruption_None,
  HgInterruption_Hit,
  HgInterruption_Skill,
  HgInterruption_LetGo,
  HgInterruption_End,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum HgInterruption HgInterruption;
#else
typedef uint8_t HgInterruption;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

/**
 * A battle. Use it from one thread at a time.
 */
typedef struct HgBattle HgBattle;

/**
 * A drill. Use it from one thread at a time.
 */
typedef struct HgDrill HgDrill;

/**
 * All that one person has played, for `halfgrid playtest`. Use it from one thread at a time.
 */
typedef struct HgLog HgLog;

/**
 * An opened pack. Battles keep what they need, so it may be freed while they run.
 */
typedef struct HgPack HgPack;

/**
 * All that a player has done that unlocks can ask about. It outlives any one pack. Use it from one thread at a time.
 */
typedef struct HgProgress HgProgress;

/**
 * A party on its way through a campaign. Use it from one thread at a time.
 */
typedef struct HgRun HgRun;

/**
 * Bytes that belong to the library. They do not end in a 0. With none, `data` is NULL.
 */
typedef struct HgBytes {
  const uint8_t *data;
  uintptr_t length;
} HgBytes;

/**
 * One thing that happened. It has the keys that its kind has in `halfgrid drill --format json`; the others are 0, and
 * `enemy` and `attack` are -1.
 */
typedef struct HgDrillEvent {
  uint32_t frame;
  HgHappening kind;
  /**
   * For `Avoided` and `Hurt`, the answer that was tried.
   */
  HgBranch branch;
  HgSource source;
  HgDefence defence;
  HgInterruption cause;
  bool matched;
  bool precise;
  /**
   * A position in the layout's enemies.
   */
  int32_t enemy;
  /**
   * A position in the layout's attacks.
   */
  int32_t attack;
  uint32_t stage;
  uint32_t frames;
  uint32_t orbs;
  uint32_t until;
  int64_t damage;
  int64_t hp;
  double power;
  double metres;
  double armor;
  /**
   * UTF-8, which lasts until the next tick.
   */
  struct HgBytes part;
} HgDrillEvent;

/**
 * A drill and its hero. Places are in metres, and each `_until` is the first frame on which that is over.
 */
typedef struct HgDrillState {
  /**
   * The next frame to be played.
   */
  uint32_t frame;
  /**
   * The ticks for which everything stays frozen.
   */
  uint32_t hitstop;
  int64_t hp;
  int64_t max_hp;
  double x;
  double y;
  /**
   * With `facing_y`, the way that the camera faces, of length 1.
   */
  double facing_x;
  double facing_y;
  uint32_t ammo;
  /**
   * Of the charge that is held, or else of the blaster's next shot.
   */
  uint32_t stage;
  uint32_t airborne_until;
  uint32_t dodging_until;
  uint32_t countering_until;
  uint32_t skill_ready;
  bool is_over;
  bool is_locked_on;
  bool is_moving;
  bool is_charging;
  bool is_drifting;
  bool is_aiming;
  /**
   * Whether the blaster holds a transferred charge.
   */
  bool is_blaster_charged;
} HgDrillState;

/**
 * An enemy of a drill.
 */
typedef struct HgDrillEnemy {
  int64_t hp;
  int64_t max_hp;
  double x;
  double y;
  double armor;
  uint32_t orbs;
  uint32_t groggy_until;
  uint32_t exposed_until;
  /**
   * The part that is exposed, if one is. It is UTF-8, and lasts until the next tick.
   */
  struct HgBytes exposed;
} HgDrillEnemy;

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

/**
 * Starts a battle.
 *
 * # Safety
 * `encounter` is NULL or a C string.
 */
struct HgBattle *hg_battle_start(const struct HgPack *pack, const char *encounter, uint64_t seed);

/**
 * Starts a battle in which a party, such as `{"members":[{"character":"mudang"}]}`, fills the slots.
 * With NULL, the stand-ins do.
 *
 * # Safety
 * Each text is NULL or a C string.
 */
struct HgBattle *hg_battle_start_with(const struct HgPack *pack,
                                      const char *encounter,
                                      const char *party,
                                      uint64_t seed);

/**
 * Resumes what `hg_battle_save` gave, on the same pack or a rebuilt one. Earlier events are not sent again.
 *
 * # Safety
 * `save` is NULL or a C string.
 */
struct HgBattle *hg_battle_resume(const struct HgPack *pack,
                                  const char *save);

/**
 * Plays the same plays to the same turn on a rebuilt pack, and drops the events that were not taken: draw it anew
 * from its state. If the pack no longer allows a play, nothing changes.
 */
bool hg_battle_reload(struct HgBattle *battle,
                      const struct HgPack *pack);

/**
 * Does something before the next turn, such as `{"card":"advance","unit":"a1"}`. If it is refused, nothing changes.
 *
 * # Safety
 * `action` is NULL or a C string.
 */
bool hg_battle_play(struct HgBattle *battle,
                    const char *action);

/**
 * Plays the next turn.
 */
bool hg_battle_step(struct HgBattle *battle);

/**
 * Whether the battle has ended, has been stopped by a script's limit, or is NULL.
 */
bool hg_battle_is_over(const struct HgBattle *battle);

/**
 * The state, as `halfgrid play --format json` prints it, without the events. Free it with `hg_string_free`.
 */
char *hg_battle_state(const struct HgBattle *battle);

/**
 * The `Outlook`: the hand, the order of the next turn, and what each unit is about to do.
 * Free it with `hg_string_free`.
 */
char *hg_battle_outlook(const struct HgBattle *battle);

/**
 * The list of the plays of cards that would be accepted now. Free it with `hg_string_free`.
 */
char *hg_battle_legal_plays(const struct HgBattle *battle);

/**
 * The list of the deployments that would be accepted now. Free it with `hg_string_free`.
 */
char *hg_battle_legal_deployments(const struct HgBattle *battle);

/**
 * The list of events since the last call. Free it with `hg_string_free`.
 */
char *hg_battle_take_events(struct HgBattle *battle);

/**
 * Like `hg_battle_take_events`, with what is said in a language such as `ko`.
 *
 * # Safety
 * Each text is NULL or a C string.
 */
char *hg_battle_take_events_in(struct HgBattle *battle, const char *language);

/**
 * The battle so far, for `hg_battle_resume`. Free it with `hg_string_free`.
 */
char *hg_battle_save(const struct HgBattle *battle);

/**
 * Frees a battle. NULL is fine.
 */
void hg_battle_free(struct HgBattle *battle);

/**
 * Why this thread's last failed call failed. The text is valid until its next failure.
 */
const char *hg_last_error(void);

/**
 * Frees text that this library gave.
 *
 * # Safety
 * `string` is NULL, or came from this library and has not been freed.
 */
void hg_string_free(char *string);

/**
 * Starts a drill.
 *
 * # Safety
 * Each text is NULL or a C string.
 */
struct HgDrill *hg_drill_start(const struct HgPack *pack, const char *drill, uint64_t seed);

/**
 * The `DrillLayout`. Free it with `hg_string_free`.
 */
char *hg_drill_layout(const struct HgDrill *drill);

/**
 * Takes one sixtieth of a second, with at most 32 inputs. In hitstop it sets `was_played` to false: offer them again.
 *
 * # Safety
 * `inputs` is NULL or points at `count` inputs.
 */
bool hg_drill_tick(struct HgDrill *drill,
                   const HgInput *inputs,
                   uintptr_t count,
                   bool *was_played);

/**
 * How many events the last tick had. It is 0 for NULL.
 */
uintptr_t hg_drill_event_count(const struct HgDrill *drill);

/**
 * Gives one of the events of the last tick.
 */
bool hg_drill_event(const struct HgDrill *drill, uintptr_t index, struct HgDrillEvent *happened);

/**
 * Gives the state of the drill and its hero.
 */
bool hg_drill_state(const struct HgDrill *drill, struct HgDrillState *state);

/**
 * Gives the enemy at a position of the layout's list.
 */
bool hg_drill_enemy(const struct HgDrill *drill, uintptr_t index, struct HgDrillEnemy *enemy);

/**
 * Frees a drill. NULL is fine.
 */
void hg_drill_free(struct HgDrill *drill);

/**
 * Opens a copy of a pack's bytes.
 *
 * # Safety
 * `bytes` is NULL or points at `length` bytes.
 */
struct HgPack *hg_pack_open(const uint8_t *bytes, uintptr_t length);

/**
 * The sorted list of the ids in a table, such as `units` or `encounters`. Free it with `hg_string_free`.
 *
 * # Safety
 * Each text is NULL or a C string.
 */
char *hg_pack_ids(const struct HgPack *pack,
                  const char *table);

/**
 * A definition's `About`, in a language such as `ko`. Free it with `hg_string_free`.
 *
 * # Safety
 * Each text is NULL or a C string.
 */
char *hg_pack_about(const struct HgPack *pack,
                    const char *table,
                    const char *id,
                    const char *language);

/**
 * A row of one of the project's own tables. `halfgrid schema` writes its schema. Free it with `hg_string_free`.
 *
 * # Safety
 * Each text is NULL or a C string.
 */
char *hg_pack_row(const struct HgPack *pack,
                  const char *table,
                  const char *id);

/**
 * Gives the PNG, JPEG or WebP file of a unit's sprite, which lasts as long as the pack.
 * There is none unless the pack was built with `--images`.
 *
 * # Safety
 * Each text is NULL or a C string.
 */
bool hg_pack_image(const struct HgPack *pack, const char *unit, struct HgBytes *image);

/**
 * Frees a pack. NULL is fine.
 */
void hg_pack_free(struct HgPack *pack);

/**
 * Goes on with what `hg_log_save` gave. With NULL it starts a log, which is known by the low 32 bits of `random`.
 *
 * # Safety
 * Each text is NULL or a C string.
 */
struct HgLog *hg_log_open(const char *save,
                          uint64_t random);

/**
 * Notes a battle as it stands. Call it after each play and turn. `milliseconds` is any clock that only goes forward.
 */
bool hg_log_note_battle(struct HgLog *log,
                        const struct HgBattle *battle,
                        uint64_t milliseconds);

/**
 * Notes a run and its battle as they stand. Call it when the run starts, and after each thing that the player does.
 */
bool hg_log_note_run(struct HgLog *log,
                     const struct HgRun *run,
                     uint64_t milliseconds);

/**
 * The text of the file that the player sends you. Free it with `hg_string_free`.
 */
char *hg_log_save(const struct HgLog *log);

/**
 * Frees a log. NULL is fine.
 */
void hg_log_free(struct HgLog *log);

/**
 * Opens what `hg_progress_save` or `hg_game_save` gave, or with NULL a new player's progress.
 *
 * # Safety
 * Each text is NULL or a C string.
 */
struct HgProgress *hg_progress_open(const char *save);

/**
 * The `Progress`, to show or to store. Free it with `hg_string_free`.
 */
char *hg_progress_save(const struct HgProgress *progress);

/**
 * Adds a battle's kills, captures and coins. For a battle of a run, `hg_run_conclude` does it.
 */
bool hg_progress_add_battle(struct HgProgress *progress, const struct HgBattle *battle);

/**
 * Buys an item, or says why not.
 *
 * # Safety
 * Each text is NULL or a C string.
 */
bool hg_progress_buy(struct HgProgress *progress, const struct HgPack *pack, const char *item);

/**
 * Gives the items of the `week_getitem` attributes of `player`, which is a unit's id.
 *
 * # Safety
 * Each text is NULL or a C string.
 */
bool hg_progress_pass_week(struct HgProgress *progress,
                           const struct HgPack *pack,
                           const char *player);

/**
 * The list of the ids of the characters that the player has. Free it with `hg_string_free`.
 */
char *hg_progress_roster(const struct HgProgress *progress, const struct HgPack *pack);

/**
 * The list of each `UnlockStatus`. Free it with `hg_string_free`.
 */
char *hg_progress_unlocks(const struct HgProgress *progress, const struct HgPack *pack);

/**
 * Frees a progress. NULL is fine.
 */
void hg_progress_free(struct HgProgress *progress);

/**
 * The `CampaignOutline`: its stages, and what this player may set out with. Free it with `hg_string_free`.
 *
 * # Safety
 * Each text is NULL or a C string.
 */
char *hg_campaign_outline(const struct HgPack *pack,
                          const char *campaign,
                          const struct HgProgress *progress);

/**
 * Starts a run with a party, or with NULL the one that the campaign offers, and with a list of curses or NULL.
 * A character or curse that the player has not unlocked is refused.
 *
 * # Safety
 * Each text is NULL or a C string.
 */
struct HgRun *hg_run_start(const struct HgPack *pack,
                           const char *campaign,
                           const char *party,
                           const char *curses,
                           const struct HgProgress *progress,
                           uint64_t seed);

/**
 * Resumes what `hg_game_save` or `hg_run_save` gave, on the same pack or a later one. Earlier events are not sent again.
 * The state's `adjustments` say what the pack has changed.
 *
 * # Safety
 * Each text is NULL or a C string.
 */
struct HgRun *hg_run_resume(const struct HgPack *pack,
                            const char *save);

/**
 * The progress and the run, or NULL for no run, as one text: `{"progress":…,"run":…}`. Store this, so that a crash can't
 * count a fight twice, and give it to both `hg_progress_open` and `hg_run_resume`. Free it with `hg_string_free`.
 */
char *hg_game_save(const struct HgProgress *progress,
                   const struct HgRun *run);

/**
 * The run alone, between fights or within one.
 * Free it with `hg_string_free`.
 */
char *hg_run_save(const struct HgRun *run);

/**
 * The `RunState`, which says what is next. Free it with `hg_string_free`.
 */
char *hg_run_state(const struct HgRun *run);

/**
 * Starts the battle of one of the fights that are offered. Events of the last battle that were not taken are dropped.
 *
 * # Safety
 * Each text is NULL or a C string.
 */
bool hg_run_enter(struct HgRun *run,
                  const char *encounter);

/**
 * A handle for whichever battle the run has under way, to play as any other. Free it with `hg_battle_free`, before or
 * after the run.
 */
struct HgBattle *hg_run_battle(struct HgRun *run);

/**
 * Leaves a battle that is over, adds to the progress, and gives the `Reward`. Free it with `hg_string_free`.
 */
char *hg_run_conclude(struct HgRun *run,
                      struct HgProgress *progress);

/**
 * Takes the rest that is next, adds to the progress, and gives the `Reward`. Free it with `hg_string_free`.
 */
char *hg_run_rest(struct HgRun *run,
                  struct HgProgress *progress);

/**
 * Goes to one of the state's `offers`, adds to the progress, and gives the stage's `Reward`. Free it with `hg_string_free`.
 *
 * # Safety
 * Each text is NULL or a C string.
 */
char *hg_run_visit(struct HgRun *run,
                   const char *offer,
                   struct HgProgress *progress);

/**
 * The `OfferView` of the offer that is open. Free it with `hg_string_free`.
 */
char *hg_run_offer(const struct HgRun *run, const struct HgProgress *progress);

/**
 * Takes an option of the open offer. `member` is one of the option's `members`, or NULL if it has none.
 *
 * # Safety
 * Each text is NULL or a C string.
 */
bool hg_run_choose(struct HgRun *run,
                   const char *option,
                   const char *member,
                   struct HgProgress *progress);

/**
 * Declines the open offer, or leaves the shop.
 */
bool hg_run_leave(struct HgRun *run, struct HgProgress *progress);

/**
 * Frees a run. NULL is fine.
 */
void hg_run_free(struct HgRun *run);

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* HALFGRID_H */
