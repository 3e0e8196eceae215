## model/telling/definitions

each-turn-its-holder-deeds = 매 턴 보유자가 { $deeds }
it-has-no-intent = 인텐트가 없어서 길만 막고 서 있습니다.
wounds = 입은 피해
fallen = 전투 불능
cards-won = 얻은 카드
for-cost-cost-ally-deeds = 코스트 { $cost }: 아군 하나가 { $deeds }.
every-period-seconds-deeds = { $period }초마다, { $deeds }.
character-is-earned-by-goal = { $character } 해금 조건: { $goal }.
it-costs-nothing = 공짜입니다.
it-costs-price-currency = 가격은 { $price } { $currency }입니다.
it-has-no-effect-yet = 아직 효과가 없습니다.
allies-against-enemies-in-waves = { $grid }×{ $grid }에서 { $allies } 대 { $enemies }, 웨이브 { $waves }개.
allies-against-enemies-on-grid = { $grid }×{ $grid }에서 { $allies } 대 { $enemies }.
every-enemy-starts-with-buff = 모든 적이 { $buff } 상태로 시작
every-ally-starts-with-buff = 모든 아군이 { $buff } 상태로 시작
rests-rests = 휴식 { $rests }회
fights-fights = 전투 { $fights }회
things-carry-over = { $things }{ PARTICLE($things, "은/는") } 다음 전투로 넘어갑니다.
nothing-carries-over = 다음 전투로 넘어가는 것은 없습니다.
below-share-hp-deeds = HP { $share }% 이하가 되면 { $deeds }.
sentence-stacks-up-to-most = { $sentence } 최대 { $most }중첩.
for-whole-battle-effects = 전투 내내: { $effects }.
for-turns-turns-effects = { $turns }턴 동안: { $effects }.
no-effect-yet = 아직 효과 없음
every-if-when-deeds = { $every }, { $when } { $deeds }.
sentence-with-no-target-deeds = { $sentence } 대상이 없으면 { $deeds }.
sentence-otherwise-deeds = { $sentence } 그 밖에는 대기 행동으로 { $deeds }.

## model/telling/goals

buying-item = { $item } 구매
opening-curses = { $curses } 해금
opening-every-curse = 모든 저주 해금
clearing-run-with-curses = { $curses }{ PARTICLE($curses, "을/를") } 걸고 런 클리어
unlocking-character = { $character } 해금
card-card = { $card } 카드
opens-curse = { $curse } 해금
is-won-low-to-high = 승률 { $low }~{ $high }%
is-cleared-low-to-high = 클리어율 { $low }~{ $high }%
earns-unlock-in-runs = { $low }~{ $high }런 만에 { $unlock } 해금
ends-in-outcome = { $outcome }
lasts-low-to-high-turns = { $low }~{ $high }턴 소요
leaves-units-with-set-hp = { $units }의 남은 HP가 정한 값과 일치
with-player-player = “{ $player }” 플레이어로 치른
with-seed-seed-and-plays = 시드 { $seed }, { $plays }{ PARTICLE($plays, "으로/로") } 치른
how-fight-claims = { $how } { $fight }에서 기대하는 결과: { $claims }.
can-be-played = 실행 가능
missed-win-rate = “{ $player }” 플레이어의 승률이 { $low }~{ $high }%여야 하는데 { $rate }입니다
missed-clear-rate = “{ $player }” 플레이어의 클리어율이 { $low }~{ $high }%여야 하는데 { $rate }입니다
missed-runs = 해금까지 { $low }~{ $high }런이 걸려야 하는데 중앙값이 { $runs }런입니다
missed-mean-turns = 평균 { $low }~{ $high }턴이 걸려야 하는데 { $turns }턴이 걸립니다
missed-turns = { $low }~{ $high }턴이 걸려야 하는데 { $turns }턴이 걸립니다
missed-outcome = { $wanted }{ PARTICLE($wanted, "으로/로") } 끝나야 하는데 { $outcome }{ PARTICLE($outcome, "으로/로") } 끝납니다
missed-ending = { $wanted }{ PARTICLE($wanted, "으로/로") } 끝나야 하는데 아직 끝나지 않았습니다
missed-hp = “{ $id }”의 HP가 { $wanted }만큼 남아야 하는데 { $hp }만큼 남습니다
count-play = 플레이 { $count }개
count-curse = 저주 { $count }개
capturing-unit-count-times = { $unit } { $count }회 포획
defeating-unit-count-times = { $unit } { $count }회 처치

## model/telling/intentions

no-enemy-in-row-rows = { $rows }행에 적이 없음
it-acts-only-if-when = { $when }만 행동함
will-idle-on-turn-turn = { $turn }턴에 대기: { $why }.
unit-for-damage = { $unit }에게 피해 { $damage }
on-turn-turn-skill-hits = { $turn }턴에 { $skill }{ PARTICLE($skill, "으로/로") } { $hits }.
on-turn-turn-it-uses = { $turn }턴에 { $skill } 사용.
on-turn-turn-it-uses-skill = { $turn }턴에 { $targets }에게 { $skill } 사용.

## model/telling/labels

yes = 예
no = 아니요
no-number = { $number }번
plural-of-noun = { $noun }

## model/telling/problems

file-line-line = { $file } { $line }번째 줄

## model/telling/scripts

allies = 아군
enemies = 적군
tells-game-command = 게임에 “{ $command }” 전달
below-share-hp = HP { $share }% 미만일 때
when-it-is-created = 생성될 때
when-it-enters-battle = 전투에 들어올 때
when-it-is-hurt = 피해를 입을 때
when-it-falls = 쓰러질 때
when-player-interacts-with-it = 플레이어가 상호작용할 때
when-timer-of-its-runs = 타이머가 끝날 때
when-its-timer-timer-runs = 타이머 “{ $timer }”{ PARTICLE($timer, "이/가") } 끝날 때
when-it-acts = 행동할 때
when-it-uses-skill = { $skill }{ PARTICLE($skill, "을/를") } 쓸 때
when-if-condition = { $when } (조건: { $condition })
if-condition-deed = { $condition }일 때 { $deed }
gives-buff = { $buff } 부여
takes-away-buff = { $buff } 제거
uses-intent = { $intent } 사용
changes-to-intent = { $intent }{ PARTICLE($intent, "으로/로") } 변경
hits-for-amount = 피해 { $amount }
heals-by-amount = { $amount } 회복
shields-by-amount = 보호막 { $amount }
says-text = 대사 “{ $text }”
does-nothing = 아무것도 하지 않음
adds-value-to-name = { $name }에 { $value } 더함
sets-name-to-value = { $name } 값을 { $value }{ PARTICLE($value, "으로/로") } 설정
waits-seconds-s = { $seconds }초 대기
runs-script = { $script } 실행
runs-script-after-seconds-s = { $seconds }초 뒤 { $script } 실행
sets-timer-name-to-seconds = 타이머 “{ $name }” { $seconds }초 설정
makes-side-fall = { $side } 전멸
makes-side-retreat = { $side } 퇴각
ends-battle-in-outcome = { $outcome }{ PARTICLE($outcome, "으로/로") } 전투 종료
brings-unit-to-side = { $side } 진영에 { $unit } 등장
when-it-is-run = 실행될 때

## model/telling/steps

exactly-one-enemy = 같은 행의 적이 딱 1명일 때
exactly-least-enemies = 같은 행의 적이 딱 { $least }명일 때
least-to-most-enemies = 같은 행의 적이 { $least }~{ $most }명일 때
least-or-more-enemies = 같은 행의 적이 { $least }명 이상일 때
first-enemy = 첫 번째 적
every-enemy = 모든 적
first-depth-enemies = 전방 적 { $depth }명(관통)
first-in-its-row = 같은 행과 인접 행의 { $first }
first-in-each-row = 각 행의 { $first }
first-enemy-in-its-row = 같은 행의 첫 번째 적과 그 주변의 적
steps-first-in-its-row = 같은 행의 { $first }
lowest-hp-first = HP가 낮은 순으로
tag-first = { $tag } 태그 우선으로
frontmost-first = 전방부터
damage-leaving-buff = { $damage }, { $buff } 부여
hits-whom-for-amount = { $whom }에게 피해 { $amount }
heals-whom-by-amount = { $whom }의 HP { $amount } 회복
shields-whom-by-amount = { $whom }에게 보호막 { $amount }
swaps-places-with-another-ally = 다른 아군과 위치 교환
pushes-back-whom = { $whom }{ PARTICLE($whom, "을/를") } 밀쳐냄
gains-amount-cost = 코스트 { $amount } 획득
its-next-intent = 다음 인텐트
captures-whom-at-hp-percent = HP { $hp_percent }% 이하인 { $whom }{ PARTICLE($whom, "을/를") } 포획
runs-script-lines-on-whom = { $whom }에게 스크립트 실행
summons-name = { $name } 소환
summons-count-name = { $name } { $count }체 소환
lays-kind-zone-under-whom = { $whom }의 칸에 { $kind } 지대 설치
makes-whom-change-to-intent = { $whom }의 인텐트를 { $intent }{ PARTICLE($intent, "으로/로") } 변경
makes-whom-move-way = { $whom }{ PARTICLE($whom, "을/를") } { $way }{ PARTICLE($way, "으로/로") } 이동시킴
moves-way = { $way }{ PARTICLE($way, "으로/로") } 이동
gives-whom-buff = { $whom }에게 { $buff } 부여
up-to-distance-cells-way = 최대 { $distance }칸까지 { $way }
any-way = 아무 방향
diagonally = 대각선
sideways = 측면
most-enemies-preferred-among = { $in_range } 중 { $preferred } { $most }명
formula-holds = { $formula }일 때
first-then-second = { $first }, 이어서 { $second }
deed-for-turns-turns = { $turns }턴 동안 { $deed }
every-period-turns = { $period }턴마다
every-turn = 매 턴

## model/telling/amounts

lowest-to-highest = { $lowest }~{ $highest }

## model/telling/reasons

noun-id-has-error = { $noun } “{ $id }”에 오류가 있습니다
file-is-not-part = { $file } 파일은 이 프로젝트의 것이 아니어서 바꿀 수 없습니다
file-cant-be-read = { $file } 파일을 읽을 수 없으니 먼저 고치세요
id-cant-be-id-use = “{ $id }”{ PARTICLE($id, "은/는") } ID가 될 수 없습니다. 글자, 숫자, “_”, “-”, “.”만 쓰세요
id-is-already-taken = “{ $id }”{ PARTICLE($id, "은/는") } 이미 쓰고 있습니다
reasons-there-is-no-noun-id = { $noun } “{ $id }”{ PARTICLE($id, "이/가") } 없습니다
no-free-slot-has-size = “{ $id }”의 크기에 맞는 빈 슬롯이 없습니다
party-has-members-characters = 파티는 { $members }명인데 자리는 { $room }개입니다
play-before-turn-turn = { $turn }턴 전의 플레이를 할 수 없습니다: { $why }
unit-must-stay-in-columns = { $unit }{ PARTICLE($unit, "은/는") } 배치 가능한 열 안에 있어야 합니다
this-can-only-be-done = 1턴 전, 카드를 쓰기 전에만 할 수 있습니다
first-and-second-differ = { $first }{ PARTICLE($first, "과/와") } { $second }{ PARTICLE($second, "은/는") } 크기가 다릅니다
unit-already-stands-in-row = { $unit }{ PARTICLE($unit, "은/는") } 이미 적이 가장 많은 행에 있습니다
this-card-cant-take-unit = 이 카드로는 { $unit }{ PARTICLE($unit, "을/를") } { $cell }{ PARTICLE($cell, "으로/로") } 옮길 수 없습니다
unit-is-in-way = { $unit }{ PARTICLE($unit, "이/가") } 길을 막고 있습니다
unit-would-leave-its-grid = { $unit }{ PARTICLE($unit, "이/가") } 그리드를 벗어납니다
unit-is-rooted-and-cant = { $unit }{ PARTICLE($unit, "은/는") } 속박되어 움직일 수 없습니다
unit-is-stunned-and-cant = { $unit }{ PARTICLE($unit, "은/는") } 기절해서 움직일 수 없습니다
unit-has-not-arrived-yet = { $unit }{ PARTICLE($unit, "은/는") } 아직 등장하지 않았습니다
unit-is-no-longer-standing = { $unit }{ PARTICLE($unit, "은/는") } 이미 쓰러졌습니다
unit-is-not-ally = { $unit }{ PARTICLE($unit, "은/는") } 아군이 아닙니다
no-unit-in-this-battle = 이 전투에 “{ $id }” 유닛이 없습니다
card-costs-cost-and-player = { $card }의 코스트는 { $cost }인데 { $have }밖에 없습니다
card-has-been-played-this = { $card }{ PARTICLE($card, "은/는") } 이번 턴에 이미 썼습니다
card-is-not-in-hand = { $card }{ PARTICLE($card, "이/가") } 손패에 없습니다
battle-is-over = 전투가 끝났습니다
no-target-is-in-range = 범위 안에 대상이 없음
it-is-afraid = 공포 상태
it-is-calm = 진정 상태
its-condition-does-not-hold = 실행 조건이 맞지 않음

## model/telling/teller

list-or = { $most } 또는 { $last }
list-and = { $most }, { $last }

## model/telling/formulas

or = 또는
and = 그리고
turn-query = 턴
roll-of-lowest-to-highest = 무작위 { $lowest }~{ $highest }
whoever-stands-there = 그 칸의 유닛
that-enemy = 그 적
all-allies = 모든 아군
the-weakest-ally = 가장 약한 아군
the-one-it-hit = 맞은 상대
the-attacker = 공격자
lays-kind-zone-there = 그 칸에 { $kind } 지대 설치
for-cost-at-enemy-deeds = 코스트 { $cost }: 적 하나를 골라 { $deeds }.
for-cost-at-ally-cell-deeds = 코스트 { $cost }: 아군 칸 하나를 골라 { $deeds }.
for-cost-at-enemy-cell-deeds = 코스트 { $cost }: 적 칸 하나를 골라 { $deeds }.
when-occasion-holder-deeds = { $when }: 보유자가 { $deeds }.
it-reacts = 반응 효과
relic-for-party = 파티 전체의 유물입니다.
relic-for-member = 한 명이 지니는 유물입니다.
damage-change = 피해 { $change }
sooner-by = 주기 { $turns } 단축
deeper-by = 깊이 +{ $count }
it-also-deeds = 추가로 { $deeds }
level-level-changes = { $level }레벨: { $changes }.
and-so-on-to-level = { $highest }레벨까지 이어집니다.
it-goes-through-in-turn = 인텐트를 차례로 돕니다: { $intents }.
its-next-intent-is-drawn = 다음 인텐트는 추첨합니다: { $chances }.
coins = 코인
amount-of-currency = { $currency } { $amount }
a-pick-from-offer = { $offer }에서 하나
goods-weapon = 보조 무기 { $name }
goods-soul = 영혼 스킬 { $name }
goods-level = 캐릭터 레벨
goods-weapon-level = 무기 레벨
goods-second-weapon-level = 보조 무기 레벨
goods-soul-level = 영혼 스킬 레벨
goods-revive = 부활
goods-heal = HP { $amount }% 회복
goods-nothing = 없음
goods-for-cost = { $goods } (대가: { $cost })
cost-in-hp = 모두의 HP { $hp_cost }%
option-only-with = { $words } (필요: { $needs })
offer-one-or-none = 하나를 고르거나 넘깁니다
offer-any = 몇 개든 고릅니다
offer-one = 반드시 하나를 고릅니다
offer-drawn = 다음에서 뽑힌 { $shows }개 가운데 { $rule }: { $options }.
offer-whole = 다음 가운데 { $rule }: { $options }.
currency-lasts = 런이 끝나도 남습니다.
currency-of-a-run = 런마다 0에서 시작합니다.
build-level = 레벨 { $level }
build-weapon-level = 무기 레벨 { $level }
build-second-weapon-level = 보조 무기 레벨 { $level }
build-soul-level = 영혼 스킬 레벨 { $level }
