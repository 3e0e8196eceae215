## model/board/edits

that-unit-is-no-longer = 그 유닛은 이제 보드에 없습니다.
swap = 자리 바꾸기
replace = 교체
resize = 크기 변경
not-moved-unit-would-leave = 옮기지 않았습니다: “{ $unit }”{ PARTICLE($unit, "이/가") } 그리드를 벗어납니다.
move = 옮기기
place = 놓기
nothing-was-added-there = 추가하지 않았습니다: “{ $unit }”{ PARTICLE($unit, "을/를") } 놓을 자리가 없습니다.
units-no-longer-fitted-each = { $units }{ PARTICLE($units, "이/가") } 그리드를 벗어나 가장 가까운 빈칸으로 옮겼습니다. 빈칸이 없으면 그 자리에 두고 표시합니다.
change-grid = 그리드 변경
paint-zone = 지대 칠하기
count-unit = 유닛 { $count }개

## model/board/formations

formation-id-has-error = 진형 “{ $id }”에 오류가 있어 적용할 수 없습니다.
apply-formation = 진형 적용
made-formation-name = 진형 “{ $name }”{ PARTICLE($name, "을/를") } 만들었습니다.
save-formation = 진형 저장

## model/board/state

this-fight-cant-be-read = 이 전투를 읽을 수 없어 보드를 바꿀 수 없습니다.
select-unit-first = 먼저 유닛을 선택하세요.
no-unit-can-be-rows = { $rows }×{ $cols } 크기의 유닛은 없습니다.
cut = 잘라내기
paste = 붙여넣기
nothing-was-pasted-clipboard-holds = 붙여넣지 않았습니다: 클립보드에 보드에서 복사한 유닛이 없습니다.
duplicate = 복제
remove = 빼기
click-cell-first-or-press = 먼저 칸을 클릭하거나 방향키를 누르세요.
pick-unit-in-palette-first = 먼저 팔레트에서 유닛을 고르세요.
not-resized = 크기를 바꾸지 않았습니다
not-moved = 옮기지 않았습니다
not-placed = 놓지 않았습니다

## model/board/waves

fight-has-at-most-most = 웨이브는 시작 뒤로 { $most }개까지입니다.
new-wave-starts-as-copy = 새 웨이브는 앞의 적을 복사해서 시작합니다.
add-wave = 웨이브 추가
show-later-wave-first-start = 시작은 지울 수 없습니다. 먼저 뒤의 웨이브를 고르세요.
remove-wave = 웨이브 삭제

## kit/field

col-front = { $col } 전방
col-back = { $col } 후방
enemy-cell-cell = 적군 진영 { $cell }
ally-cell-cell = 아군 진영 { $cell }

## kit/threats

unit-would-lose-damage-hp = { $unit }{ PARTICLE($unit, "은/는") } { $threat_turns }턴 동안 HP { $damage }{ PARTICLE($damage, "을/를") } 잃을 예정
unit-hp-of-most-hp = { $unit }, HP { $hp }/{ $most }
unit-id-in-scripts = { $unit }, 스크립트에서는 { $id }

## kit/token

leader-its-side-is-beaten = 리더: 쓰러지면 그 진영이 집니다
shield-amount = 보호막 { $amount }
ethereal-shield-it-ignores-next = 무형의 방패: 다음 공격을 무효화합니다
resonating = 공명 중
idle = 대기
buff-until-turn-turn = { $buff } ({ $turn }턴까지)

## views/board/canvas

slot-one-of-players-party = 파티 슬롯: 플레이어의 파티원이 서는 자리
arrives-with-wave-wave = 웨이브 { $wave }에 등장
has-figures-of-its-own = 이 전투만의 능력치가 있음
core-of-name = { $name }의 코어 칸
its-core-cell-by-which = 배치의 기준이 되는 코어 칸
resize-handle = 크기 조절점
unit-is-summoned-as-fight = { $unit }{ PARTICLE($unit, "은/는") } 전투가 시작할 때 소환됩니다
core = 코어

## views/board/drag

wins-rate-range-on-column = { $column }열 { $row }행에서 승률 { $rate } ({ $range })
no-win-rates-why = 승률을 낼 수 없습니다: { $why }
size-fits = { $size } 배치 가능

## views/board/inspector

unknown = 알 수 없음
no-win-rate = 승률 없음
win-rate-rate = 승률 { $rate }
find-winning-line = 이기는 수순 찾기
expectation-fails-failures = 기대 결과와 다릅니다: { $failures }
wave-wave = 웨이브 { $wave }
it-comes-when-field = 적이 전멸하면 옵니다. 정한 턴이 먼저 되면 그때 옵니다.
on-turn = 등장 턴
turn-of-wave = 웨이브의 등장 턴
only-when-field-is-clear = 적이 전멸했을 때만
remove-this-wave = 이 웨이브 삭제
this-fight = 이 전투
keep-allies-formation = 아군의 진형 저장
name-of-formation = 진형 이름
keep = 저장
how-often-simulated-player-wins = 가상 플레이어가 부상 없이 이 전투만 치를 때 이기는 비율입니다. 실제 승률은 스무 번 중 열아홉 번 괄호 안 범위에 듭니다. 이 플레이어들은 모델이며, 실제 사람과 비교해 본 적이 없습니다.

## views/board

board-this-fight-cant-be-read = 이 전투를 읽을 수 없어 보드가 없습니다.
show-what-is-wrong = 문제 보기

## views/board/palette

place-name = { $name } 놓기
hp-hp-attack-atk-defence = HP { $hp }, 공격력 { $atk }, 방어력 { $def }, 속도 { $speed }
id-drag-it-onto-grid = { $id }. 그리드로 끌어다 놓거나, 클릭한 뒤 칸을 클릭하세요.
no-hero-is-found = 찾은 영웅이 없습니다.
no-enemy-is-found = 찾은 적이 없습니다.
find-unit = 유닛 찾기
any-size = 모든 크기
size-of-units = 유닛 크기
any-tag = 모든 태그
tag-of-units = 유닛 태그
heroes = 영웅
palette-enemies = 적

## views/board/selected

figures = 능력치
this-fight-only = 이 전투만
all-its-uses = 모든 전투
open-its-page = 페이지 열기
in-this-fight = 이 전투에서
more = 더 보기

## views/board/toolbar

about-click-cells-to-paint = { $about } 칸을 클릭해 칠하거나 지웁니다.
formation = 진형
stand-allies-in-saved-formation = 저장한 진형대로 아군을 세웁니다
all-threats = 모든 위협
on-each-ally-damage-coming = 아무도 움직이지 않을 때 앞으로 { $threat_turns }턴 동안 각 아군이 받을 피해
start = 시작
wave = 웨이브
add-enemies-that-arrive-later = 나중에 등장하는 적을 추가합니다
fewest-fit = 적정 { $fewest }개
fewest-or-most-fit = 적정 { $fewest }~{ $most }개
fewest-to-most-fit = 적정 { $fewest }~{ $most }개
density-its-band-on-this = 칸의 { $density }%를 차지합니다. 이 그리드의 적정 범위는 { $low }~{ $high }%입니다.
state-remove-number = { $state }: { $number }개 제거 필요
state-add-number = { $state }: { $number }개 추가 필요
units-units-fit = 유닛 { $units }개 ({ $fit })

## model/board/templates

special = 특수
elite = 정예
ordinary = 일반
empty-slot = 빈 슬롯
they-differ = 서로 다름
elsewhere-figure = 다른 곳에서는 { $figure }
own-figures-come-first = 이 전투에서만 정한 수치가 있으면 여기서는 그 수치가 우선합니다.
size-multiplies-hp = HP는 크기에 따라 늘어납니다. { $size }일 때 이 전투에서 { $hp }입니다.
new-wave-comes-on-turn = 적 리더가 쓰러지면 전투가 끝나므로 새 웨이브는 { $turn }턴에 옵니다.
goals = 목표
change-goal = 목표 변경
add-goal-about-unit = 지키기, 처치, 포획…
goal-open = 목표: { $goal }
goal-met = 달성: { $goal }
goal-missed = 실패: { $goal }
build-of-name = { $name }의 빌드
starts-with-gauge-and-hp = { $name }{ PARTICLE($name, "은/는") } 게이지 { $gauge }, HP { $hp }에서 시작합니다.
partys-relics-and-cards = 파티의 유물과 카드
it-must-be-captured = 포획해야 합니다. 쓰러지면 패배합니다
second-weapon-acts-in = 보조 무기: { $weapon }, { $turns }턴 뒤
soul-name = 영혼 스킬: { $name }
level-level = { $level }레벨
name-at-level = { $name } { $level }레벨
