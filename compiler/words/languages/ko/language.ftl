### This translation is a model's. Its terms follow the game's design documents.

language-name = 한국어

# Said in English, when no installed font has this language's letters.
language-needs-font = Korean can't be shown, since no Korean font is installed. Install Noto Sans KR or Nanum Gothic, and start the editor again. On Debian and Ubuntu: sudo apt install fonts-nanum. On Windows: add Korean under Settings, Language.

## The names in a new game

new-game-first-fight = 첫 전투
new-game-guard = 수문장
new-game-wisp = 도깨비불
new-game-strike = 공격
new-game-sidestep = 측면 이동
