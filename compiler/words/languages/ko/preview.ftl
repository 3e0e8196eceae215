## model/drill

it-cant-be-read = 읽을 수 없습니다
its-style-cant-be-read = 차지 스타일을 읽을 수 없습니다
no-drill-is-open = 열린 훈련이 없습니다

## model/journey

since-edit-stage-stage-goes = 편집한 뒤로 { $stage }스테이지가 다르게 흘러갑니다: { $error }.

## model/preview

no-battle-is-in-preview = 미리보기에 전투가 없습니다.
there-is-no-battle = 맡길 전투가 없습니다.
not-played-why = 실행하지 않았습니다: { $why }.
no-preview-why = 미리 볼 수 없습니다: { $why }.

## views/drill/arena

armour-armor = 장갑 { $armor }
groggy = 그로기
part-exposed = { $part } 노출
signal-branch = 신호: { $branch }
what-in-left-frames-reach = { $what }, { $left }프레임 뒤, 사거리 { $reach } m
charge-stage-stage = 차지 { $stage }단계
drifting = 드리프트 중
aiming = 조준 중
in-air = 공중
hitstop = 히트스톱
shots-shots = 탄약 { $shots }발
orbs-orbs = 구슬 { $orbs }개

## views/drill/inspector

ok = 정상
not-ok = 기준 밖
missing = 없음
keys-for-playing-live = 직접 플레이할 때의 키
this-run = 이번 판
keep-inputs = 입력 저장
keep-as-log = 로그로 저장
chart-logs = 로그 그래프 보기…
up-to-this-frame = 이 프레임까지
playtest-figures = 플레이테스트 지표
at-least-threshold = { $threshold } 이상
at-most-threshold = { $threshold } 이하

## views/drill

stop = 정지
play-live = 직접 플레이
slow-motion = 슬로 모션
frame = 프레임
attack-number = 공격 { $number }
input-that-click-places = 클릭으로 놓을 입력
click-places-input = 클릭으로 놓기: { $input }

## views/drill/sweep

answers-signal = 신호에 맞게 대응
answers-it-precisely = 정밀하게 대응
defends-with-wrong-branch = 다른 분기로 방어
defends-precisely-with-wrong-branch = 다른 분기로 정밀 방어
avoids-blow = 공격을 피함
branches-but-is-hit = 분기했지만 피격
is-hit = 피격

## views/drill/timeline

frames-from-blow = 적중 기준 프레임
charge-stages = 차지 단계
stage-stage-at-frame = { $stage }단계: { $frame }
stage-of-charge = { $stage }단계
window-from-to-until = { $window }: { $from }~{ $until }
first-frame-of-name = { $name }의 첫 프레임
last-frame-of-name = { $name }의 마지막 프레임
your-inputs-click = 내 입력 (클릭)
input-lane = 입력 줄
what-if-input = 만약: { $input }
input-on-frames-first = { $first }~{ $last }프레임에 { $input }: { $fate }
window-precise = 정밀
window-chain = 체인
window-instant = 인스턴트

## views/preview/console

command-or-skill-line = 명령 또는 스킬 줄

## views/preview/hand

deploy = 배치
before-first-turn-ally-may = 첫 턴 전에는 코스트 없이 아군을 옮길 수 있습니다.
card-battle-is-over = 전투 종료
lack-cost-short = 코스트 { $lack } 부족
played-this-turn = 이번 턴에 사용함
cost-cost = 코스트 { $cost }
this-fight-has-no-cards = 이 전투에는 카드가 없습니다.
click-card = 카드를 클릭하세요.
click-ally-with-ring = 고리가 있는 아군을 클릭하세요.
click-cell-with-ring = 고리가 있는 칸을 클릭하세요.
there-is-nowhere-to-go = 갈 곳이 없습니다
it-cant-be-played = 그 아군에게는 쓸 수 없습니다: { $why }.
card-cannot-be-played = 쓸 수 없습니다: { $why }.

## views/preview/journey

state-fallen = 전투 불능
unhurt = 피해 없음
curse-curse = 저주: { $curse }
stage-stage-of-stages = 스테이지 { $stage }/{ $stages }
choose-fight = 전투를 고르세요
click-fight-to-enter-it = 전투를 클릭해 들어가세요
stage-rest = { $stage }: 휴식
campaign-is-cleared = 캠페인을 클리어했습니다.
run-ended-at-stage-stage = { $stage }스테이지에서 런이 끝났습니다.
start-new-run = 새 런 시작
campaign-this-run = 이번 런
no-fight-has-been-fought = 아직 치른 전투가 없습니다.
fight-outcome-in-turns = { $fight }: { $turns } 만에 { $outcome }
character-share-earned = { $character }: { $share }% 달성
count-turn = { $count }턴

## views/preview/log

everyone = 모두
whose-log = 기록을 볼 유닛
from-script-line-line = { $script } { $line }번째 줄에서
click-for-arithmetic = 클릭하면 계산 과정을 봅니다
nothing-has-happened-yet-play = 아직 아무 일도 없습니다. 카드를 쓰거나 다음 턴으로 넘어가세요.
start-of-battle = 전투 시작
turn-turn = { $turn }턴

## views/preview

battle-log = 기록
units-state = 유닛 상태
console = 콘솔

## views/preview/result

fell = 쓰러짐
captured = 포획됨
hp-of-most = { $hp }/{ $most }
go-on = 계속
keep-as-expectation = 기대 결과로 남기기
you-are-told-if-edit = 편집 때문에 결과가 달라지면 알려 줍니다
save-replay = 리플레이 저장
halted = 중단됨
outcome-after-turns = { $turns } 만에 { $outcome }
close-result = 결과 닫기
unit = 유닛
hp-left = 남은 HP
damage = 피해
healing = 회복
acted = 행동
idled = 대기

## views/preview/scene

damage-fire = −{ $damage } 화염
amount-shield = +{ $amount } 보호막
dodged = 회피
no-harm = 무효
idles = 대기
click-to-interact-with-it = 클릭하면 상호작용합니다.
row-row-is-collapsed = { $row }행 전선이 붕괴됨
damage-critical = −{ $damage } 치명타

## views/preview/timeline

timeline = 타임라인
whole-battle-by-turn = 카드를 더 쓰지 않을 때의 전투 전체입니다. 클릭하거나 끌면 그 턴으로 갑니다.
timeline-play = 플레이
death = 사망
enemies-hp = 적군 HP
allies-hp = 아군 HP

## views/preview/transport

pause = 일시 정지
play = 재생
previous-turn = 이전 턴
next-turn = 다음 턴
skip-this-turns-animation = 이 턴의 연출 건너뛰기
skip-to-end = 끝으로
speed-speed = { $speed }배속
speed = 재생 속도
hand-over = 맡기기
simulated-player-plays-on-from = 여기서부터 가상 플레이어가 둡니다
take-back-all-plays = 플레이 모두 무르기
seed = 시드
battle-ended-on-turn-turn = { $turn }턴에 전투 종료

## views/preview/units

from-lowest-to-highest = { $lowest }~{ $highest }, 평균 { $mean }.
damage-against-target = 대상에게 주는 피해
attacker = 공격자
target = 대상
pick-attacker-and-another-unit = 공격자와 다른 유닛 하나를 고르세요.
variable-name-is-value = 변수 { $name }의 값은 { $value }입니다.
timer-timer-runs-out-after = 타이머 { $timer }{ PARTICLE($timer, "은/는") } { $turn }턴이 끝나면 발동합니다.
gauge-gauge-zone-resonance-resonance = 음양 { $gauge } ({ $zone }), 공명 { $resonance }

## views/drill/live

drill-keys = J를 누르고 있으면 차지합니다. K 패링, L 조준, F 발사, W A S D 이동, X 회피, 스페이스 점프, U 스킬, R 락온, Q와 E 회전.
click-enemy-with-ring = 고리가 있는 적을 누르세요
pile-count = 뽑을 카드: { $count }
discards-count = 버린 카드: { $count }
discards-are-shuffled = 버린 카드를 다시 섞습니다
you-aim-card-at-cell = { $cell }에 { $card } 사용
you-draw-card = { $card }{ PARTICLE($card, "을/를") } 뽑습니다
unit-sets-off-source = { $unit }의 { $source } 발동
your-side = 카드
unit-is-not-enemy = { $unit }{ PARTICLE($unit, "은/는") } 적이 아닙니다
unit-is-hidden = { $unit }{ PARTICLE($unit, "은/는") } 숨어 있습니다
nobody-stands-on-cell = { $cell }에 아무도 없습니다
card-is-aimed-otherwise = 이 카드는 그렇게 쓰지 않습니다
id-has-no-level = “{ $id }”에는 { $level }레벨이 없습니다. 최고 레벨은 { $most }입니다
level-of-nothing = “{ $character }”의 빌드에 갖고 있지 않은 무기나 영혼 스킬의 레벨이 있습니다
cant-change-first-weapon = “{ $character }”에게는 모든 무기 장착 패시브가 없어 주 무기를 바꿀 수 없습니다
cant-be-carried-so = “{ $id }”{ PARTICLE($id, "은/는") } 그 자리에 지닐 수 있는 유물이 아닙니다
choose-way = 길을 고르세요
option-taken = 이미 가졌습니다.
option-unmet = 조건을 채우지 못했습니다.
option-no-use = 파티에 쓸 데가 없습니다.
option-too-costly = 값을 치를 수 없습니다.
item-not-for-sale = 상점에 { $item }{ PARTICLE($item, "이/가") } 더는 없습니다.
option-costs = 대가: { $cost }
option-needs = 필요: { $needs }
take = 고르기
take-for = { $member }에게
take-in-place-of = { $member } 대신
take-nothing = 고르지 않기
leave-shop = 상점 나가기
shop-between-runs = 런 사이의 상점
price-and-funds = { $cost }. 가진 양은 { $have }입니다.
buy = 사기
how-to-play = 플레이 방법
how-to-units = 유닛은 스스로 싸웁니다. 모래시계는 행동까지 남은 턴을, 화살표는 공격할 대상을 보여 줍니다. 유닛을 누르면 자세히 나옵니다.
how-to-cards = 아군은 카드로 움직입니다. 카드를 누른 다음 고리를 누르세요. 카드에는 코스트가 들고, 코스트는 턴마다 찹니다.
how-to-turns = 준비되면 다음 턴을 누르세요. 다른 목표가 없으면 적을 모두 쓰러뜨려야 합니다.
how-to-send = 그만할 때는 내려받기 화살표를 눌러 파일을 보내 주세요. 파일에는 둔 수와 걸린 시간만 있고 개인 정보는 없습니다.
ask-start-again = 처음부터 다시 할까요?
start-over = 포기하고 다시 하기
starting-again-gives-up = 진행 중인 것으로는 돌아올 수 없습니다. 지금까지의 플레이는 파일에 남습니다.
download-my-play = 내 플레이 내려받기
send-file-to-designer = 링크를 준 분에게 { $file } 파일을 보내 주세요.
play-again = 다시 하기
turn-of-limit = { $turn }/{ $limit }턴.
choose-up-to-most = { $most }명까지 고르세요. 바꾸려면 먼저 뺄 캐릭터를 누르세요.
build-weapon = 무기
build-second-weapon = 보조 무기
build-soul = 영혼 스킬
start-playing = 시작
