// Plays a battle and prints its last state, and then stands through a drill if one is named: play PACK ENCOUNTER [DRILL].
#include <fstream>
#include <iostream>
#include <iterator>

#include "halfgrid.hpp"

template <class T> T need(halfgrid::Result<T> result) {
  if (!result) {
    std::cerr << "error: " << result.error() << "\n";
    std::exit(1);
  }
  return *std::move(result);
}

int main(int argc, char **argv) {
  std::ifstream file(argc >= 3 ? argv[1] : "", std::ios::binary);
  if (!file) {
    std::cerr << "give a pack and an encounter\n";
    return 2;
  }
  std::string bytes(std::istreambuf_iterator<char>(file), {});
  auto pack = need(halfgrid::Pack::open(bytes.data(), bytes.size()));

  auto battle = need(halfgrid::Battle::start(pack, argv[2], 1));
  while (!battle.is_over()) {
    // A real player would call `battle.play` first, and the game would draw the events.
    need(battle.step());
    need(battle.take_events("ko"));
  }
  std::cout << need(battle.state()) << "\n";

  if (argc > 3) {
    auto drill = need(halfgrid::Drill::start(pack, argv[3], 1));
    while (!need(drill.state()).is_over) {
      need(drill.tick());
      for (size_t index = 0; index < drill.event_count(); index++) {
        HgDrillEvent event = need(drill.event(index));
        if (event.kind == HgHappening_Hurt) {
          std::cout << "Frame " << event.frame << ": hurt for " << event.damage << "\n";
        }
      }
    }
  }
}
