language-name = English

# Said in English, when no installed font has this language's letters.
language-needs-font = No installed font has the letters of this language. Install one that does, and start the editor again.

## The names in a new game

new-game-first-fight = First Fight
new-game-guard = Guard
new-game-wisp = Wisp
new-game-strike = Strike
new-game-sidestep = Sidestep
