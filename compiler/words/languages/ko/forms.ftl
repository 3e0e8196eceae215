## model/sheet/cells

no-noun-is-called-text = 이름이 “{ $text }”인 { $noun }{ PARTICLE($noun, "이/가") } 없습니다
more-than-one-noun = 이름이 “{ $text }”인 { $noun }{ PARTICLE($noun, "이/가") } 여럿이니 ID를 입력하세요
text-is-none-of-words = “{ $text }”{ PARTICLE($text, "은/는") } 다음 중에 없습니다: { $words }
nothing-was-changed-row-column = 아무것도 바꾸지 않았습니다. { $row }, { $column }: { $why }.
line-is-changed-where = 대사는 그 말을 하는 곳에서 고칩니다
text-is-neither-yes-nor = “{ $text }”{ PARTICLE($text, "은/는") } 예도 아니요도 아닙니다

## model/sheet/layout

name-line = { $name }: 대사

## kit/form/choices

none-ticked-absent = 선택하지 않으면: { $absent }
open-shown = { $shown } 열기
choose = 고르기…
name-kind = { $name } 종류

## kit/form/controls

click-to-give-it-value = 클릭해서 값 넣기
choose-image-button = 이미지 고르기…
or-drop-one-on-window = 또는 창에 끌어다 놓기

## kit/form/lists

add = 추가
add-to-name = { $name }에 추가
remove-name = { $name } 삭제
this-hinders-one-who-does = 이 동작은 쓰는 쪽에 불리합니다. 상대에게 걸려면 “적용 대상”을 “공격 대상”으로 바꾸세요.
move-name = { $name } 옮기기
type-to-add = 입력해서 추가
more-are-added-on-board = 추가는 보드에서 합니다.
not-added-typed-is-already = 추가하지 않았습니다: “{ $typed }”{ PARTICLE($typed, "은/는") } 이미 있습니다.

## kit/form/origin

none = 없음
default = 기본값
from-parent = { $parent }에서 상속
patched = 패치됨
patched-base-has-base = 패치됨, 원본은 { $base }
reset-name = { $name } 초기화
revert-name = { $name } 되돌리기

## kit/form/range

reach-column-col-row-row = { $col }열 { $row }행까지
click-to-reach-this-far = 클릭하면 여기까지 닿습니다

## kit/form/rows

title-has-problem = { $title } (문제 있음)
title-set-set = { $title } ({ $set }개 입력됨)

## kit/form/text

lowest-and-highest-value-over = 이것을 쓰는 유닛들의, 방어력을 빼기 전 최솟값과 최댓값
not-changed-box-was-left = 바꾸지 않았습니다: 입력란이 비어 있습니다.
number-or-formula-such = 숫자, 또는 공격력 × 1.5나 atk*1.5 같은 수식
pick-name = { $name } 고르기
not-changed-typed-is-not = 바꾸지 않았습니다: “{ $typed }”{ PARTICLE($typed, "은/는") } JSON이 아닙니다. 글은 큰따옴표로 감싸세요.

## views/table/grid

sort-by-label = { $label } 기준 정렬
click-to-sort = 클릭해서 정렬
type-in-cells = 셀에 입력
cell-being-typed-in = 입력 중인 셀
copy = 복사
fill-down = 아래로 채우기
raise-by-10 = 10% 올리기
lower-by-10 = 10% 내리기
reset = 초기화
cells = 셀

## views/table

names-descriptions-and-spoken-lines = 이름, 설명, 대사를 여기서 번역합니다. 아직 이름이 있는 것이 없습니다.
make-first-noun = 첫 { $noun } 만들기
filter-rows = 행 거르기
columns = 열
only-what-is-missing = 빠진 것만
add-language = 언어 추가
languages-are-listed-in-settings = 언어 목록은 설정에 있습니다
import-button = 가져오기…
export = 내보내기…
type-over-selection-to-fill = 선택한 채 입력하면 모두 채워지고, +5나 +10%를 입력하면 그만큼 오릅니다. 엑셀과 복사·붙여넣기가 됩니다.
count-row = { $count }행

## views/table/work

select-cell-and-some-below = 먼저 셀 하나와 그 아래 셀들을 선택하세요.
nothing-was-copied-error = 복사하지 못했습니다: { $error }.
nothing-was-pasted-error = 붙여넣지 못했습니다: { $error }.
nothing-was-pasted-height-rows = 붙여넣지 않았습니다: { $height }행 { $width }열은 이 셀부터 들어가지 않습니다.
clear-cells = 셀 비우기
