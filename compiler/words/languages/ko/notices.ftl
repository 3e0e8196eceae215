## app/editor

last-command = 마지막 명령
changes-on-disk-wont = 저장하기 전까지는 디스크의 변경을 알아채지 못합니다: { $error }.

## app/guard

menu-bar = 메뉴 막대
list-of-failures = 실패 목록
status-bar = 상태 표시줄
content-list = 콘텐츠 목록
this-page = 이 페이지
panel-on-right = 오른쪽 패널
list-of-problems = 문제 목록
dialog = 대화 상자
what-stopped-because-of-fault = halfgrid의 결함으로 { $what }{ PARTICLE($what, "이/가") } 멈췄습니다: { $said }. 작업 내용은 그대로 있습니다.
part-cant-be-shown-message = { $part }{ PARTICLE($part, "을/를") } 표시할 수 없습니다. 이유는 창 맨 위의 메시지에 있습니다.

## app/layout

there-is-no-noun-id = { $noun } “{ $id }”{ PARTICLE($id, "은/는") } 이제 없습니다.

## model/document/text

take-from-disk = 디스크의 값 가져오기

## model/edit

also-made-things = { $things }도 함께 만들었습니다.
setting = 설정
value = 값
that-problem-is-already-gone = 그 문제는 이미 없어졌습니다.
fix-problem = 문제 고치기
change-field = { $field } 변경
type = 입력
create-name = { $name } 만들기
delete-name = { $name } 삭제

## model/founding

no-project-was-made = { $folder }에 프로젝트를 만들지 못했습니다: { $why }.
that-is-no-game-error = 게임이 아닙니다: { $error }.
that-is-no-game-choose = 게임이 아닙니다. 게임의 폴더, 팩, ZIP 중 하나를 고르세요.

## model/fresh

new-noun = 새 { $noun }
noun-name = { $noun } “{ $name }”
name-s-weapon = { $name }의 무기
new-hero = 새 영웅
new-enemy = 새 적
boss-of-fight = { $fight }의 보스

## model/heat


## model/job

halfgrid-has-fault-said = halfgrid에 결함이 있습니다 ({ $said })

## model/keepsake

backup-of-earlier-unsaved-work = 이전에 저장하지 않은 작업의 백업을 읽을 수 없습니다: { $error }.
where-you-were-last-time = 지난번에 보던 위치를 읽을 수 없습니다: { $error }.
unsaved-work-cant-be-backed = 저장하지 않은 작업을 백업할 수 없으니 자주 저장하세요: { $error }.
where-you-are-cant = 지금 보는 위치를 기억할 수 없습니다: { $error }.
old-backup-cant-be-removed = 옛 백업을 지울 수 없어 다음에 다시 묻게 됩니다: { $error }.

## model/number

box-was-left-empty = 입력란이 비어 있습니다
typed-is-not-number = “{ $typed }”{ PARTICLE($typed, "은/는") } 숫자가 아닙니다
typed-is-not-whole-number = { $typed }{ PARTICLE($typed, "은/는") } 정수가 아닙니다
typed-is-below-least-least = { $typed }{ PARTICLE($typed, "은/는") } 최솟값 { $least }보다 작습니다
typed-is-above-most-most = { $typed }{ PARTICLE($typed, "은/는") } 최댓값 { $most }보다 큽니다

## model/picks

systems-picker-gave-nothing-if = 시스템의 파일 선택 창에서 고른 것이 없습니다. 창이 열리지 않았다면 여기서 고르세요.
files-name-must-end = 파일 이름은 .{ $extension }{ PARTICLE($extension, "으로/로") } 끝나야 합니다.
drop-projects-folder-png-jpeg = 프로젝트 폴더, PNG·JPEG·WebP 이미지, 시트, 리플레이, 플레이테스트 로그를 끌어다 놓을 수 있습니다.

## model/place

board = 보드
preview = 미리보기
drill = 훈련
map = 지도
script = 스크립트
details = 세부 정보
text = 텍스트

## model/project/commands

drill-cant-be-played-why = 훈련을 실행할 수 없습니다: { $why }.
nothing-is-left-of-name = “{ $name }”에서 되돌릴 것이 남아 있지 않습니다. 내용이 이미 같습니다.
undid-name = 실행 취소: { $name }
redid-name = 다시 실행: { $name }
open-fights-board-first = 먼저 전투의 보드 탭을 여세요.
found-winning-line-press-play = 이기는 수순을 찾았습니다. 재생을 눌러 보세요.
no-winning-line-exists = 이 시드에는 이기는 수순이 없습니다.
search-halted = 수순을 찾을 수 없습니다: { $halt }.
no-winning-line-was-found = 이기는 수순을 찾지 못했습니다. 없다는 뜻은 아닙니다.
no-line-can-be-sought = 수순을 찾을 수 없습니다: { $why }.

## model/project/exchange

name-cant-be-written-error = { $name } 파일을 쓸 수 없습니다: { $error }.
nothing-was-written-why = 아무것도 쓰지 않았습니다: { $why }.
nothing-was-imported-why = 아무것도 가져오지 않았습니다: { $why }.
sheet-has-problems = 시트에 { $problems }{ PARTICLE($problems, "이/가") } 있습니다
imported-values = { $values }{ PARTICLE($values, "을/를") } 가져왔습니다.
import-sheet = 시트 가져오기
it-is-not-png-jpeg = PNG, JPEG, WebP 이미지가 아닙니다
drop-image-on-unit = 이미지를 유닛 위에 놓거나, 먼저 유닛을 열거나 선택하세요.
file-cant-be-used-why = { $file } 파일을 쓸 수 없습니다: { $why }.
art-of-unit-is-now = { $unit }의 그림을 바꿨습니다: { $name }
count-value = 값 { $count }개
count-problem = 문제 { $count }개
content-has-errors = 콘텐츠에 오류가 있습니다
wrote-file = 쓰기 완료: { $file }
built-file = 빌드 완료: { $file }
no-pack-was-built-why = 팩을 빌드하지 않았습니다: { $why }.
done-with-your-unsaved-edits = { $done }. 저장하지 않은 편집도 들어 있습니다.

## model/project/files

change-on-disk-was-not = 디스크의 변경을 반영하지 못했습니다: { $error }.
merged-in-files = { $files }에서 디스크의 변경과 내 편집을 합쳤습니다.
reloaded-files-from-disk = 디스크에서 { $files }{ PARTICLE($files, "을/를") } 다시 읽었습니다.
merged-changes-from-disk = 디스크의 변경과 내 편집을 합쳤습니다.
not-saved-why-your-edits = 저장하지 못했습니다: { $why }. 편집 내용은 그대로 있습니다.
not-saved-yet-some-values = 아직 저장하지 않았습니다. 디스크에서도 바뀐 값이 있습니다.
everything-is-saved = 모두 저장되어 있습니다.
saved-files = { $files }{ PARTICLE($files, "을/를") } 저장했습니다.
saved-files-merged-with-changes = 디스크의 변경과 합쳐 { $files }{ PARTICLE($files, "을/를") } 저장했습니다.
restore-unsaved-work = 저장하지 않은 작업 복구
restored-unsaved-edits-in-files = { $files }의 저장하지 않은 편집을 복구했습니다.
count-file = 파일 { $count }개

## model/project/runs

it-lists-plays-but-names = 플레이 목록만 있고 전투와 시드가 없습니다
it-is-not-replay-error = 리플레이가 아닙니다 ({ $error })
file-was-not-opened-why = { $file } 파일을 열지 못했습니다: { $why }.
this-project-has-no-fight = 이 프로젝트에는 전투 “{ $id }”{ PARTICLE($id, "이/가") } 없습니다
opened-replay-press-play = 리플레이를 열었습니다. 재생을 눌러 보세요.
no-battle-has-been-previewed = 미리 본 전투가 없습니다.
fight-outcome-with-seed-seed = { $fight }: 시드 { $seed }에서 { $outcome }
saved-file = 저장했습니다: { $file }
runs-no-drill-is-open = 열린 훈련이 없습니다.
log = 로그
name-cant-be-read-error = { $name } 파일을 읽을 수 없습니다: { $error }.
name-cant-be-read = { $name } 파일을 읽다가 멈췄습니다: { $error }.
line-line-of-name = { $name }의 { $line }번째 줄은 쓰다 만 것이어서 건너뛰었습니다.
outcome-open = 미정

## model/project/state

looking-for-winning-line = 이기는 수순을 찾는 중…
playing-campaign = 캠페인을 돌리는 중…
playing-battles = 전투를 돌리는 중…
checking-expectations = 기대 결과를 확인하는 중…

## model/root

recent-projects-cant-be-read = 최근 프로젝트 목록을 읽을 수 없습니다: { $error }.
not-opened-error = 열지 못했습니다: { $error }.
recent-projects-cant-be-kept = 최근 프로젝트 목록을 저장할 수 없습니다: { $error }.
your-choice-of-language-cant = 언어 설정을 저장할 수 없습니다: { $error }.
your-choice-of-language-cant-be-read = 언어 설정을 읽을 수 없습니다: { $error }.

## report/explanation

good-example = 올바른 예:
bad-example = 잘못된 예:
error = 오류입니다.
error-that-lints-and-allow = `lints`와 `allow`로 낮출 수 있는 오류입니다.
warning = 경고입니다.
copied-report = 보고서를 복사했습니다.
no-sure-fix = 확인 없이 적용해도 안전한 수정이 없습니다. 목록에서 문제를 하나씩 살펴보세요.
fixed-problems = { $problems }를 고쳤습니다.
quote-is-never-closed = { $line }번째 줄에서 셀을 여는 따옴표가 닫히지 않았습니다
too-many-windows = 이 프로젝트를 연 창이 너무 많습니다
stale-text = 원문 바뀜: { $text }
folder-is-no-project = { $folder }에 halfgrid.json이 없어 프로젝트가 아닙니다. “새 게임”이나 “새 모드”로 만들 수 있습니다
pack-is-stripped = { $file }{ PARTICLE($file, "은/는") } 플레이 전용으로 만든 팩이라 바탕으로 삼을 수 없습니다. 제작자에게 모더용 팩을 요청하세요
pack-holds-its-game = { $file }{ PARTICLE($file, "은/는") } 게임 “{ $package }”까지 담은 모드 팩입니다. 모드의 폴더나 ZIP을 쓰세요
advice-missing-dependency = 창 아래쪽에서 바탕 게임을 고르거나, 설정에서 필요한 게임을 바꾸세요.
advice-missing-translation = 언어 페이지에서 채우세요.
advice-unused = 사용하거나, 삭제하거나, 의도한 것이라고 적으세요.
advice-density = 알맞은 유닛 수는 보드에 나옵니다. 유닛을 더하거나 빼거나, 의도한 것이라고 적으세요.
advice-dps-band = 캐릭터 명단 페이지에 모든 캐릭터의 수치가 나옵니다.
advice-fragile = HP를 늘리거나 살아남게 하는 패시브를 주세요.
advice-never-acts = 자리를 옮기거나, 칠 대상이 없을 때 움직이도록 인텐트를 바꾸세요.
advice-card-cost = 코스트를 낮추거나, 설정에서 최대 코스트를 올리세요.
advice-unlock-cycle = 그중 하나에 다른 해금 방법을 주세요.
advice-size = 크기를 바꾸거나, 그리드 또는 유닛이 가질 수 있는 크기를 바꾸세요.
advice-out-of-bounds = 자리를 옮기거나 더 큰 그리드를 쓰세요.
remedy-time-wave = { $turn }턴에 오게 하기
remedy-plain-fight = 일반 전투로 바꾸기
remedy-slots = 아군 자리를 슬롯으로 바꾸기
remedy-leave-party = 파티에서 빼기
new-game-hero = 영웅
new-game-sword = 검
