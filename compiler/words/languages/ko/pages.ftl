## kit/dps

damage-per-second = 초당 피해(DPS)
weapon-then-soul-skill-frame = 무기와 영혼 스킬 순입니다. 테두리는 적정 범위인 { $low }~{ $high }입니다.
high = 높음
low = 낮음

## kit/entry

not-changed-why = 바꾸지 않았습니다: { $why }.

## kit/gauge

start-gauge = 시작 { $gauge }
with-yin = 음 무기
with-yang = 양 무기

## kit/picker

type-to-find = 입력해서 찾기
there-is-nothing-to-choose = 고를 것이 없습니다.
make-new-noun = 새 { $noun } 만들기
make-noun-name = { $noun } “{ $name }” 만들기

## kit/players

party-member-seat-name = 파티원 { $seat }: { $name }
add-to-party = 파티에 추가
leave-last-one-behind = 마지막 파티원 빼기
back-to-usual-party = 원래 파티로
you-are-trying-this-party = 이 파티를 시험하는 중입니다. 파일은 바뀌지 않습니다.
click-face-to-try-someone = 얼굴을 클릭하면 다른 캐릭터로 시험합니다.

## kit/reorder

drag-to-reorder = 끌어서 순서 바꾸기

## kit/sprites

file-cant-be-shown-error = { $file } 이미지를 표시할 수 없습니다: { $error }.

## views/campaign

player-chooses = 플레이어가 선택
drawn-by-lot = 무작위
rest = 휴식
fight = 전투
share-of-runs-get-here = 런의 { $share }%가 도달
character-is-earned-here = 여기서 { $character } 해금
waves-waves = 웨이브 { $waves }개
move-stage-stage = { $stage }스테이지 옮기기
change-stage-stage = { $stage }스테이지 고치기
add-fight = 전투 추가
add-choice = 선택 추가
add-draw = 무작위 추가
add-rest = 휴식 추가
clear-rate = 클리어율 …
cleared-in-rate-of-runs = 클리어율 { $rate }%
of-runs-simulated-runs = 저주 없이 { $runs }번 돌린 결과입니다. 보드 아래의 수치는 런 도중 부상을 안고 치른 그 전투의 승률입니다.
unlocks = 해금
not-in-most-runs-runs = { $most_runs }런 안에는 못 얻음
after-about-runs = 약 { $runs } 뒤 ({ $players }명 기준 { $fewest }~{ $most })
this-campaign-cant-be-read = 이 캠페인을 읽을 수 없습니다. 이유는 세부 정보 탭에 있습니다.
stage-stage = { $stage }스테이지
done = 완료
remove-stage = 스테이지 삭제
curses-on-offer = 고를 수 있는 저주
count-run = { $count }런
heals-share-hp = HP를 { $share }% 회복합니다.
heals-share-hp-and-revives = HP를 { $share }% 회복하고, 쓰러진 캐릭터가 부활합니다.

## views/content_list

fold-name = { $name } 접기
has-problem = 문제 있음
unsaved = 저장 안 됨
search = 검색
filter-by-tag = 태그로 거르기
tagged-tag = 태그: { $tag }
names-in = 이름의 언어
nothing-has-that-name = 그런 이름은 없습니다.

## views/content_list/rows

files-that-cant-be-read = 읽을 수 없는 파일
job-project = 프로젝트
job-drills = 훈련
job-scripts = 스크립트
job-progress = 성장
job-abilities = 능력
job-cast = 등장인물
job-fights = 전투

## views/definition/about

unlock = 해금
change-unlock = 해금 고치기
players-have-this-character-from = 처음부터 쓸 수 있는 캐릭터입니다.
make-it-something-to-earn = 해금해야 쓰도록 하기
yin-and-yang = 음양
used-by = 쓰는 곳
and-number-more = 외 { $number }개
about-table = { $table } 소개
this-one-is-id = 이 항목은 { $file }의 “{ $id }”입니다.

## views/definition

portrait = 초상화
click-to-choose-image = 클릭해서 이미지를 고르거나, 창에 끌어다 놓으세요
this-character-is-also-earned = 이 캐릭터는 { $goals }{ PARTICLE($goals, "으로/로") }도 해금됩니다. 먼저 이룬 조건 하나면 됩니다.
it-fails-failures = 기대와 다릅니다: { $failures }
it-has-not-been-judged = 아직 확인하지 않았습니다.
it-holds = 기대대로입니다.

## views/difficulty

rate-and-expectation-fails = { $rate }, 기대와 다름
label-has-no-win-rate = { $label }의 승률을 낼 수 없습니다: { $why }.
how-often-each-fight = 전투마다의 승률이 여기에 그래프로 나옵니다. 아직 전투가 없습니다.
make-fight = 전투 만들기
how-often-each-fight-is-won = 전투별 승률을 볼 플레이어:
frame-is-band-that-expectation = 테두리는 기대 결과가 요구하는 범위이고, 동그라미는 변경 전의 승률입니다.

## views/failures

save-my-work = 작업 저장
copy-this-message = 메시지 복사
try-again = 다시 시도
dismiss = 닫기

## views/gallery

every-fight-shows-here = 모든 전투가 여기에 작은 보드로 나옵니다. 아직 전투가 없습니다.
find-fight = 전투 찾기

## views/header

go-back = 뒤로 가기
go-forward = 앞으로 가기
this-is-base-games-what = 원본 게임의 항목입니다. 고친 내용은 내 모드에 패치로 남습니다.

## views/problems

explain-code = { $code } 설명 보기
fix-replacement = 고치기: { $replacement }
fight-expectation-expectation = { $fight } › 기대 결과 { $expectation }
problems = 문제
expectations-cant-be-run-why = 기대 결과를 확인할 수 없습니다: { $why }.
there-are-none = 없습니다.
hide-problems = 문제 목록 숨기기

## views/roster

hp-hp-speed-speed = HP { $hp }, 속도 { $speed }
by-goal = { $goal }
there-from-start = 처음부터 사용 가능
characters-that-players-can-take = 플레이어가 쓸 수 있는 캐릭터를 여기서 비교합니다. 아직 캐릭터가 없습니다.
make-character = 캐릭터 만들기

## views/source

this-file-is-gone = 이 파일은 없어졌습니다.
this-file-is-over-2 = 2 MiB가 넘는 파일은 여기에 보여 줄 수 없습니다. 안의 항목은 각자의 페이지에서 고칠 수 있습니다.
script-text = 스크립트 본문
file-text = 파일 본문
add-block = 블록 추가
blocks-run-for-unit = 블록은 이 스크립트를 붙인 유닛에서 발동합니다.
what-it-does = 하는 일
nothing-yet-add-block = 아직 없습니다. 블록을 추가하고 그 안에 입력하세요. 다음에 올 수 있는 것이 입력하는 대로 나옵니다.
nothing-yet = 아직 없습니다.
file-read-only = { $file } (읽기 전용)

## views/start

or-drop-projects-folder-here = 또는 프로젝트 폴더, ZIP, 파일 하나를 여기에 끌어다 놓으세요
make-fights-on-two-facing = 마주 보는 두 그리드에 전투를 만들고, 공정한지 바로 확인하세요.
open-sample = 샘플 열기
whole-chapter-of-korean-neon = 한국 설화를 네온으로 그린 챕터 하나를 뜯어봅니다.
new-game = 새 게임
one-small-fight-to-grow = 작은 전투 하나에서 내 게임을 키워 갑니다.
new-mod = 새 모드
add-to-game-or-change = 원본 파일은 그대로 두고 게임에 더하거나 바꿉니다.
start-open-project = 프로젝트 열기
game-or-mod = 이 컴퓨터에 있는 게임이나 모드를 엽니다.
recent = 최근 항목

## views/status_bar

no-problems = 문제 없음
show-or-hide-list = 문제 목록 보이기/숨기기
all-saved = 모두 저장됨
files-unsaved = { $files } 저장 안 됨
click-to-save = 클릭하면 저장합니다:
unmet-failing-expectations = 어긋난 기대 결과 { $unmet }개
warnings-warnings = 경고 { $warnings }개
errors-errors = 오류 { $errors }개

## views/unlock_map

all-of-these = 다음 모두
any-of-these = 다음 중 하나
goal-have-of-need = { $goal }: { $have }/{ $need }
unlocked = 해금됨
locked-share = 잠김, { $share }%
change-unlock-id = 해금 { $id } 고치기
kills-of-unit = { $unit } 처치 수
captures-of-unit = { $unit } 포획 수
bought-item = { $item } 구매함
cleared-with-curses = 클리어할 때 건 저주 수
opened-curse = { $curse } 해금함
pretend-progress = 가상의 진행도
make-up-player-and-see = 플레이어 하나를 가정하고 무엇을 얻었을지 봅니다. 파일은 바뀌지 않습니다.
how-each-character-is-earned = 캐릭터를 얻는 방법이 여기에 나옵니다. 지금은 모두 처음부터 쓸 수 있습니다.
make-unlock = 해금 만들기
no-map-why = 지도를 그릴 수 없습니다: { $why }.

## kit/code_box

tab-takes-it = Tab을 누르면 입력됩니다.

## views/settings

editors-language = 에디터 언어
how-problems-are-reported = 문제를 알리는 방식
rules-of-game = 게임 규칙
this-project = 이 프로젝트
fix-all = 안전한 수정 모두 적용
copy-report = 보고서 복사
copy-report-about = 문제 목록을 게시판이나 메시지에 붙일 수 있는 텍스트로 복사합니다.
share-go-here = { $share }%가 이쪽으로
add-draft = 드래프트 추가
add-shop = 상점 추가
add-event = 이벤트 추가
add-option-that-gives = 이것을 주는 선택지 추가:
playtests = 플레이테스트
about-playtests = 테스터에게 링크를 보내고, 돌려받은 파일을 추가하세요. 사람의 플레이를 시뮬레이션 플레이어와 견주어 보여 줍니다.
add-testers-files = 파일 추가…
add-testers-folder = 폴더 추가…
choose-testers-files = 테스터의 파일이나 zip 고르기
choose-testers-folder = 테스터의 파일이 든 폴더 고르기
fit-a-player = 플레이어 맞추기
put-files-away = 파일 치우기
reading-playtests = 테스터의 플레이 살피는 중
fitting-player = 테스터에 플레이어 맞추는 중
keep-this-player = 이 플레이어 보관
kept-player-id = 이제 시뮬레이션 플레이어를 고르는 곳에서 “{ $id }” 플레이어를 고를 수 있습니다.
too-many-testers-files = 파일이 모두 합쳐 256 MiB를 넘습니다. 명령줄에서 읽으세요.
no-testers-file-there = 테스터의 파일이 없습니다.
about-own-player = 이 게임에서 만든 시뮬레이션 플레이어입니다.
