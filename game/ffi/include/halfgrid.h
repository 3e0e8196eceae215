/* Generated from src/lib.rs. */

#ifndef HALFGRID_H
#define HALFGRID_H

#include <stdarg.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>

/**
 * A battle. Use it from one thread at a time.
 */
typedef struct HgBattle HgBattle;

/**
 * An opened pack. Battles keep what they need, so it may be freed while they run.
 */
typedef struct HgPack HgPack;

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

/**
 * Why this thread's last failed call failed. The text is valid until its next failure.
 */
const char *hg_last_error(void);

/**
 * Opens a copy of a pack's bytes.
 *
 * # Safety
 * `bytes` is NULL or points at `length` bytes.
 */
struct HgPack *hg_pack_open(const uint8_t *bytes, uintptr_t length);

/**
 * Frees a pack. NULL is fine.
 */
void hg_pack_free(struct HgPack *pack);

/**
 * Starts a battle.
 *
 * # Safety
 * `encounter` is NULL or a C string.
 */
struct HgBattle *hg_battle_start(const struct HgPack *pack, const char *encounter, uint64_t seed);

/**
 * Resumes what `hg_battle_save` gave, on the same pack or a rebuilt one. Earlier events are not sent again.
 *
 * # Safety
 * `save` is NULL or a C string.
 */
struct HgBattle *hg_battle_resume(const struct HgPack *pack,
                                  const char *save);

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
 * The list of the plays of cards that would be accepted now. Free it with `hg_string_free`.
 */
char *hg_battle_legal_plays(const struct HgBattle *battle);

/**
 * The list of events since the last call. Free it with `hg_string_free`.
 */
char *hg_battle_take_events(struct HgBattle *battle);

/**
 * The battle so far, for `hg_battle_resume`. Free it with `hg_string_free`.
 */
char *hg_battle_save(const struct HgBattle *battle);

/**
 * Frees a battle. NULL is fine.
 */
void hg_battle_free(struct HgBattle *battle);

/**
 * Frees text that this library gave.
 *
 * # Safety
 * `string` is NULL, or came from this library and has not been freed.
 */
void hg_string_free(char *string);

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* HALFGRID_H */
