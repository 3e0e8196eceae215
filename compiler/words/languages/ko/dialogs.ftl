## model/dialog

choose-new-game = 새 게임을 만들 빈 폴더 고르기
choose-projects-folder = 프로젝트 폴더 고르기
choose-game-that-mod-builds = 모드의 원본 게임 고르기
choose-new-mod = 새 모드를 만들 빈 폴더 고르기
choose-image = 이미지 고르기
choose-replay = 리플레이 고르기
choose-playtest-log = 플레이테스트 로그 고르기
choose-sheet-to-import = 가져올 시트 고르기
export-all-tables-as-workbook = 모든 표를 통합 문서로 내보내기
export-names-and-lines = 이름과 대사를 번역용으로 내보내기
package-project-as-zip = 프로젝트를 ZIP으로 묶기

## views/dialogs/conflicts

whole-noun = { $noun } 전체
line-line = { $line }번째 줄
whole-file = 파일 전체
removed = (삭제됨)
was-base = 원래 값 { $base }
mine = 내 편집
on-disk = 디스크
use-what-i-chose = 고른 대로 적용
keep-all-mine = 모두 내 편집으로
take-all-from-disk = 모두 디스크의 값으로
changed-here-and-on-disk = 여기서도 디스크에서도 바뀜
file-changed-on-disk-while = 편집하는 동안 { $file } 파일이 디스크에서 바뀌었습니다. 양쪽이 같은 곳을 고친 부분에서 무엇을 남길지 고르세요. 나머지 변경은 양쪽 모두 남습니다.

## views/dialogs/definitions

line-as-it-is-said = 대사 원문
name = 이름
name-in-language = 이름 ({ $language })
its-id-will-be-id = ID: { $id }
scripts-and-games-code-know = 스크립트와 게임 코드는 ID로 찾습니다.
id = ID
boss = 보스
make-new-one = 새로 만들기
create = 만들기
character = 캐릭터
character-that-has-unlock-already = 이미 해금이 있는 캐릭터는 나오지 않습니다. 그 해금을 고치세요.
duplicate-name = { $name } 복제
ask-delete = { $name }{ PARTICLE($name, "을/를") } 삭제할까요?
delete = 삭제
nothing-uses-it = 쓰는 곳이 없습니다.
use-instead = 대신 쓸 것
nothing-those-will-have-errors = 없음: 쓰던 곳에 오류가 납니다
change-id-of-name = { $name }의 ID 변경
change = 변경
new-id-everything-that-refers = 새 ID. 이것을 가리키는 곳도 모두 함께 바뀝니다.

## views/dialogs/explanation

about-code = “{ $code }” 설명
close = 닫기

## views/dialogs/finder

go-to-anything = 어디로든 이동
name-id-or-file = 이름, ID 또는 파일
find-command = 명령 찾기
run = 실행
command = 명령

## views/dialogs/import

values-would-change = { $values }{ PARTICLE($values, "이/가") } 바뀝니다.
what = 항목
where = 위치
now = 지금
from-sheet = 시트의 값
import-file = { $file } 가져오기
import = 가져오기
where-project-has-changed-value = 내보낸 뒤 프로젝트에서 바뀐 값도 시트의 값으로 덮어쓰기
name-new-noun = { $name } (새 { $noun })

## views/dialogs/picker

up-one-folder = 상위 폴더
write = 저장
open = 열기
folder-one-that-does-not = 폴더. 없으면 새로 만듭니다.
games-folder-pack-or-zip = 게임의 폴더, 팩 또는 ZIP
folder = 폴더
file-one-that-is-there = 파일. 이미 있으면 덮어씁니다.
folder-cant-be-listed-error = { $folder } 폴더를 읽을 수 없습니다: { $error }.
use-systems-picker = 시스템의 파일 선택 창 쓰기…
project = 프로젝트

## views/dialogs/sheet

name-copy = { $name } 사본

## views/dialogs/work

discard = 버리기
save-your-work = 작업을 저장할까요?
there-are-unsaved-edits = { $files }에 저장하지 않은 편집이 있습니다:
restore = 복구
ask-restore = 저장하지 않은 작업을 복구할까요?
editor-stopped-with-unsaved-edits = { $files }에 저장하지 않은 편집이 있는 채로 에디터가 끝났습니다.
choose-zip-or-file = ZIP이나 콘텐츠 파일 고르기
game-of-its-own = 독립된 게임
mod-of-games = { $games }의 모드
mod-of-another-game = 다른 게임의 모드…
ask-build-on = 이 프로젝트가 그 게임의 모드입니까?
build-on-about = “{ $project }”{ PARTICLE($project, "을/를") } { $games }의 모드로 검사합니다. 창 아래쪽에서 다시 바꿀 수 있습니다.
build-on-it = 바탕으로 삼기
it-is-meant = 의도한 것…
it-is-meant-about = 이유를 적으면 여기서는 더 알리지 않습니다.
why-is-it-meant = { $name }{ PARTICLE($name, "을/를") } 이렇게 두는 이유는 무엇입니까?
reason-for-colleagues = 다음에 볼 사람을 위한 이유
give-a-reason = 먼저 이유를 적으세요.
these-go-with-it = 다음은 이것에 딸린 것이라 함께 삭제됩니다:
these-use-it = 다음에서 쓰입니다:
it-would-have-error = { $place }에 오류가 생깁니다: { $what }
own-row = 행
about-own-table = 이 게임만의 표입니다. 게임이 팩에서 행을 읽습니다.
job-own-data = 자체 데이터
written-by-hand = 직접 작성함
column-text = 글
column-translated = 번역할 글
column-whole-number = 정수
column-number = 숫자
column-switch = 예/아니요
column-choice = 선택지
column-colour = 색
column-reference = 참조
column-list = 목록
column-group = 묶음
column-holds = 담을 값
column-least = 최솟값(없으면 비움)
column-most = 최댓값(없으면 비움)
only-whole-numbers = 정수만
choices-with-commas = 선택지(쉼표로 구분)
refers-to = 참조할 표
group-gets-columns-next = 묶음 안의 열은 만든 뒤에 추가합니다.
list-of-them = 여러 개를 담는 목록
bound-is-no-number = 숫자가 아닙니다: “{ $typed }”
choice-needs-words = 선택지를 하나 이상 입력하세요.
least-is-above-most = 최솟값이 최댓값보다 큽니다.
column-is-the-games = 모드는 게임의 표에 열을 추가할 수만 있고, 바꾸거나 지울 수는 없습니다.
columns-are-by-hand = 이 표는 다른 스키마에서 열을 가져옵니다. 소스에서 그 스키마에 열을 추가하세요.
rule-speaks-of-column = 직접 작성한 규칙이 이 열을 씁니다. 소스에서 둘을 함께 바꾸세요.
give-column-a-name = 열 이름을 입력하세요.
there-is-column-key = “{ $key }” 열이 이미 있습니다.
kind-is-by-hand = 담을 값은 직접 작성한 것이므로 그대로 둡니다.
add-column-key = { $key } 열 추가
change-column-key = { $key } 열 변경
remove-column-key = { $key } 열 삭제
new-column-of-table = { $table }의 새 열
add-a-column = 열 추가
own-columns = 자체 열
open-its-rows = 행 보기
every-row-has-name = 모든 행에는 이름, 설명, 태그도 있습니다.
columns-stand-on-each-page = 각 항목의 페이지에 게임용 데이터로 표시됩니다.
count-values-are-deleted = 삭제되는 값: { $count }개.
count-values-misfit = 맞지 않는 값: { $count }개. 그대로 남아 고쳐야 할 오류가 됩니다.
count-values-are-converted = 변환되는 값: { $count }개.
count-values-move = 새 이름으로 옮겨지는 값: { $count }개.
no-row-changes = 바뀌는 행이 없습니다.
value-misfits = 맞지 않음
make-own-tables-and-columns = 게임에 없는 다음 표와 열 만들기
export-ids-as-constants = ID를 상수로 내보내기
export-ids-for-language = { $language }용 ID 내보내기…
