## The simulated players, as a sentence names them.

player-passive = 카드를 쓰지 않는 플레이어
player-novice = 초보 플레이어
player-regular = 보통 플레이어
player-expert = 고수 플레이어
player-other = { $policy } 플레이어

## Verdicts

verdict-won-without-playing = 가만히 있어도 이김
verdict-easy = 쉬움
verdict-test-of-skill = 실력 싸움
verdict-mostly-luck = 운 싸움
verdict-out-of-reach = 이기기 어려움
verdict-or-else = { $verdict } (표본 오차 안에서는 { $other }일 수도 있음)

found-won-without-playing = 카드를 한 장도 쓰지 않아도 { $passive }% 이깁니다. 플레이어가 할 일이 없습니다.
found-easy = 초보도 { $novice }% 이깁니다.
found-test-of-skill = 잘할수록 이깁니다. 승률은 초보 { $novice }%, 보통 { $regular }%, 고수 { $expert }%입니다.
found-mostly-luck = 잘해도 별 차이가 없습니다. 승률은 초보 { $novice }%, 보통 { $regular }%, 고수 { $expert }%입니다.
found-out-of-reach = 고수도 { $expert }%밖에 이기지 못합니다.
found-unsure = { $grounds } 더 많이 싸워 보면 판정이 달라질 수 있습니다.

## Findings. $share is a percentage of the player's losses.

found-lost-to-turn-limit = { $player }{ PARTICLE($player, "이/가") } 진 판의 { $share }%는 { $turns }턴 제한에 걸린 것이고, 그때 적의 HP는 { $left }% 남아 있습니다.
found-lost-to-deaths = { $player }{ PARTICLE($player, "이/가") } 진 판의 { $share }%는 아군이 쓰러진 탓이고, 대개 { $turn }턴에 끝납니다.
found-lost-to-script = { $player }{ PARTICLE($player, "이/가") } 진 판의 { $share }%는 스크립트가 끝낸 것이고, 대개 { $turn }턴입니다.
found-falls-first = 그중 { $share }%에서 { $ally }{ PARTICLE($ally, "이/가") } 가장 먼저, 대개 { $turn }턴에 쓰러집니다.
found-falls-first-to = 그중 { $share }%에서 { $ally }{ PARTICLE($ally, "이/가") } 가장 먼저, 대개 { $turn }턴에 { $enemy }에게 쓰러집니다.
found-needless-enemy = { $enemy }{ PARTICLE($enemy, "은/는") } 있으나 없으나 같습니다. 보통 플레이어의 승률은 있을 때 { $with }%, 없을 때 { $without }%이고, 양 진영에 남는 HP도 같습니다.
found-unplayed-card = { $card } 카드는 여기서 쓸 일이 없습니다. 고수가 { $battles }판 중 { $played }판에서 썼습니다.
found-unfired-block = { $script } { $line }번째 줄의 { $trigger } 블록은 { $battles }판 동안 한 번도 발동하지 않았습니다.
found-cheap-win = 꼼수가 있습니다. 빈 행에서 기다리기만 해도 { $waiting }% 이깁니다.
found-cheap-win-after = 꼼수가 있습니다. 빈 행에서 먼저 { $turns }턴을 기다리면 승률이 { $regular }%에서 { $waiting }%로 오릅니다.
found-trivial-with = { $character }{ PARTICLE($character, "이/가") } 있으면 너무 쉽습니다. 보통 플레이어의 승률은 있을 때 { $with }%, 다른 캐릭터가 대신할 때 { $without }%입니다.
found-hopeless-with = { $character }{ PARTICLE($character, "이/가") } 있으면 가망이 없습니다. 보통 플레이어의 승률은 있을 때 { $with }%, 다른 캐릭터가 대신할 때 { $without }%입니다.

hp-of-losses = { $player }{ PARTICLE($player, "이/가") } 진 판의 턴별 HP
hp-of-battles = { $player }의 턴별 HP
hp-allies = 아군
hp-enemies = 적군

strength-too-strong = 너무 강함
strength-in-line = 적정
strength-too-weak = 너무 약함

players-are-models = 이 플레이어들은 모델이며, 실제 사람과 비교해 본 적이 없습니다.

## Campaigns

campaign-in-line = 난이도가 튀는 스테이지는 없습니다.
campaign-too-hard = { $stage }스테이지 { $fight }{ PARTICLE($fight, "이/가") } 유독 어렵습니다. { $player }의 승률이 { $won }%뿐인데, 앞뒤 전투는 { $others }입니다.
campaign-too-easy = { $stage }스테이지 { $fight }{ PARTICLE($fight, "이/가") } 유독 쉽습니다. { $player }의 승률이 { $won }%인데, 앞뒤 전투는 { $others }뿐입니다.
campaign-both-neighbours = { $before }%와 { $after }%

## Suggestions

cell = { $column }열 { $row }행
zone-fire = 화염 지대
zone-heal = 치유 지대
zone-slow = 둔화 지대
side-of-allies = 아군 진영
side-of-enemies = 적군 진영

mend-move-enemy = { $enemy }{ PARTICLE($enemy, "을/를") } { $cell }{ PARTICLE($cell, "으로/로") } 옮깁니다.
mend-swap-enemies = { $enemy }{ PARTICLE($enemy, "과/와") } { $other }의 자리를 바꿉니다.
mend-replace-enemy = { $enemy }{ PARTICLE($enemy, "을/를") } { $unit }{ PARTICLE($unit, "으로/로") } 바꿉니다.
mend-add-enemy = { $cell }에 { $unit }{ PARTICLE($unit, "을/를") } 더합니다.
mend-remove-enemy = { $enemy }{ PARTICLE($enemy, "을/를") } 뺍니다.
mend-move-zone = { $from }의 { $zone }{ PARTICLE($zone, "을/를") } { $cell }{ PARTICLE($cell, "으로/로") } 옮깁니다.
mend-add-zone = { $side } { $cell }에 수치 { $amount }의 { $zone }{ PARTICLE($zone, "을/를") } 더합니다.
mend-remove-zone = { $cell }의 { $zone }{ PARTICLE($zone, "을/를") } 뺍니다.
mend-replace-card = { $card } 카드를 { $other }{ PARTICLE($other, "으로/로") } 바꿉니다.
mend-add-card = { $card } 카드를 더합니다.
mend-remove-card = { $card } 카드를 뺍니다.

advice-on-target = 승률이 { $now }%로, 이미 { $target }%에 충분히 가깝습니다.
advice-none = 세 가지까지 바꾸어서는 { $target }%가 나오지 않습니다. { $tried }가지를 시험했습니다.
advice-nearest = 가장 가까운 것은 { $rate }%입니다. { $mends }

tune-cliff = 승률이 절벽처럼 바뀝니다. { $from }에서는 { $first }%, { $to }에서는 { $second }%입니다. 여기에 맞춘 전투는 조금만 고쳐도 균형이 무너집니다.
goal-survive = { $turns }턴 버티기
goal-win-by = { $turn }턴까지 승리
goal-protect = { $unit } 지키기
goal-defeat = { $unit } 처치
goal-capture = { $unit } 포획
found-missed-goal = { $player }의 패배 중 { $share }%는 아군이 남아 있는데도 목표({ $goal })를 놓친 것입니다. 대개 { $turn }턴입니다.
level-of-name = { $name } { $level }레벨
best-soul-for-everyone = 영혼 스킬은 모두에게 { $name }{ PARTICLE($name, "이/가") } 가장 좋아서 고를 여지가 없습니다.
best-weapon-for-everyone = 보조 무기는 모두에게 { $name }{ PARTICLE($name, "이/가") } 가장 좋아서 고를 여지가 없습니다.
piece-changes-nothing = “{ $name }”{ PARTICLE($name, "은/는") } 이 전투들에서 아무것도 바꾸지 않습니다.
option-always-right = { $offer }에서 { $option }{ PARTICLE($option, "은/는") } 언제나 정답입니다. 파티 상태와 상관없이 클리어율이 { $points }포인트 오릅니다.
option-never-worth-it = { $offer }에서 { $option }{ PARTICLE($option, "은/는") } 고를 가치가 없습니다. 클리어율이 { $points }포인트 내려갑니다.
option-shunned = { $offer }에서 { $option }{ PARTICLE($option, "은/는") } 고를 가치가 없습니다. 거의 선택되지 않고, 골라도 클리어율이 오르지 않습니다.
options-in-line = 언제나 정답인 선택지도, 고를 가치가 없는 선택지도 없습니다.
runs-lost-on-arrival = { $stage }스테이지에서는 런의 { $share }%가 도착할 때 이미 져 있습니다. 승패는 그 전에 갈렸습니다.
scale-strength = { $stage }스테이지 { $fight }: 적의 HP와 공격력 { $change }%
scale-attack = { $stage }스테이지 { $fight }: 적의 공격력 { $change }%
scale-hp = { $stage }스테이지 { $fight }: 적의 HP { $change }%
fights-are-shared = 이 전투를 쓰는 다음 항목도 함께 바뀝니다: { $others }
mends-at-stage = { $stage }스테이지 { $fight }: { $mends }
figure-missing = 알 수 없음
people-count = 인원
won-first-try = 첫 시도 승률
won-at-all = 끝내 이긴 비율
people-quit = 여기서 그만둠
column-novice = 초보
column-regular = 보통
column-expert = 고수
column-fitted = 맞춘 플레이어
median-seconds = 걸린 시간(초, 중앙값)
harder-for-people = { $name }: 사람에게 더 어렵습니다. 첫 시도 승률 { $people }, 보통 플레이어 { $regular }.
easier-for-people = { $name }: 사람에게 더 쉽습니다. 첫 시도 승률 { $people }, 보통 플레이어 { $regular }.
at-first-try = 첫 시도에서 고른 것
then-won = 그 뒤 승률
then-cleared = 그 뒤 클리어율
lost-from-start = { $file }의 { $battle }번째 전투: 고수 플레이어가 처음부터 해도 대개 집니다.
lost-to-dice = { $file }의 { $battle }번째 전투는 { $turn }턴의 운으로 졌습니다. 같은 수를 둔 뒤 고수 플레이어는 { $tries }번 중 { $after }번 이깁니다.
thrown-away = { $file }의 { $battle }번째 전투는 { $turn }턴에 놓쳤습니다. 고수 플레이어는 그 턴의 수를 두기 전에는 { $tries }번 중 { $before }번, 둔 뒤에는 { $after }번 이깁니다.
count-lost-to-deaths = 전멸 { $count }명
count-lost-to-limit = 턴 제한 { $count }명
count-lost-to-goal = 목표 실패 { $count }명
count-lost-to-script = 스크립트 { $count }명
first-tries-lost-ways = 첫 시도의 패인: { $ways }.
column-stage = 스테이지
first-runs-reach = 첫 런에서 도달
first-runs-lost = 여기서 패배
column-offer = 제안
column-option = 선택지
shown-to = 본 사람
taken-by = 고른 사람
people-played-battles = 인원: { $people }명. 다시 돌려 확인한 전투: { $battles }번.
files-are-copies = 다른 파일과 겹쳐 한 번만 센 파일: { $count }개.
file-is-damaged = { $file } 파일은 뺐습니다: { $why }.
set-aside-version = 다른 콘텐츠({ $version })로 플레이하여 제외했습니다. 전투 { $battles }번, 런 { $runs }번, { $people }명.
where-people-and-models-differ = 사람과 모델이 다른 곳
nowhere-clearly = 지금까지의 플레이로는 뚜렷이 다른 곳이 없습니다.
people-and-models = 사람과 모델
ranges-count-people = 괄호는 사람 수로 계산한 95% 구간입니다. 시뮬레이션 플레이어는 사람들이 쓴 파티로 싸웁니다.
player-like-testers = 테스터를 닮은 플레이어
too-little-to-fit = 맞추기에는 플레이가 너무 적습니다. { $people }명 이상이 첫 시도를 끝까지 한 전투가 { $fights }개 필요합니다.
fight-left-out = 맞출 때 뺀 전투
fitted-misses-by = 맞출 때 뺀 전투에서 사람의 승률과 평균 { $fitted }포인트 어긋납니다. 보통 플레이어는 { $regular }포인트입니다.
fitted-is-better = 맞춘 플레이어가 분명히 더 정확합니다.
fitted-is-worse = 보통 플레이어가 분명히 더 정확합니다.
fitted-cant-tell = 어느 쪽이 더 정확한지 가리기에는 플레이가 적습니다.
open-at-that-turn = 그 턴에서 열기
