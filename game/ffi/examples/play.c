/* Plays a battle through the C interface and prints its last state: play PACK ENCOUNTER [ACTION]. */
#include <stdio.h>

#include "halfgrid.h"

static void require(bool holds) {
  if (!holds) {
    fprintf(stderr, "error: %s\n", hg_last_error());
    exit(1);
  }
}

int main(int argc, char **argv) {
  static uint8_t bytes[16 << 20];
  FILE *file = argc >= 3 ? fopen(argv[1], "rb") : NULL;
  if (!file) {
    fputs("give a pack and an encounter\n", stderr);
    return 2;
  }
  HgPack *pack = hg_pack_open(bytes, fread(bytes, 1, sizeof bytes, file));
  fclose(file);
  require(pack);
  HgBattle *battle = hg_battle_start(pack, argv[2], 1);
  require(battle);
  require(argc < 4 || hg_battle_play(battle, argv[3]));
  require(hg_battle_step(battle));

  /* Save after the first turn, and go on from the save. */
  char *save = hg_battle_save(battle);
  hg_battle_free(battle);
  battle = hg_battle_resume(pack, save);
  require(battle);
  hg_string_free(save);
  hg_pack_free(pack);

  while (!hg_battle_is_over(battle)) {
    require(hg_battle_step(battle));
    hg_string_free(hg_battle_take_events(battle));
  }
  char *state = hg_battle_state(battle);
  puts(state);
  hg_string_free(state);
  hg_battle_free(battle);
  return 0;
}
