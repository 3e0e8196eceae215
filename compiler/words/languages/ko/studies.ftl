## The editor's review, suggestions and tuning

cancel = 취소
party = 파티
simulated-player = 가상 플레이어
cannot-be-played = 실행할 수 없습니다: { $why }.
open-a-fight-first = 먼저 전투를 여세요.
tab-review = 진단
tab-tune = 조정
work-searching = 변경안을 시험하는 중…
work-reviewing = 진단하는 중…
target-label = 목표
target-name = 목표 승률

review-working = 가상 플레이어들이 이 전투를 치르고 있습니다…
review-watch = 보기
review-watch-name = 진단 { $number } 보기
review-turn = 턴
review-characters = 캐릭터
review-characters-hint = 각 캐릭터가 파티에 있을 때 보통 플레이어의 승률과, 그 캐릭터가 더하는 %p입니다. 흐린 수치는 오차 범위 안입니다.
review-swap = 있을 때 { $with }, 다른 캐릭터가 대신할 때 { $without }
review-no-slots = 아군을 파티 슬롯으로 만들면 캐릭터를 하나씩 그 자리에 넣어 봅니다.

reviews-empty = 전투마다의 판정이 여기에 나옵니다. 아직 전투가 없습니다.
reviews-working = { $fight } 진단 중…
reviews-fight = 전투
reviews-verdict = 판정
reviews-unplayable = 실행할 수 없음
reviews-standings-hint = 슬롯이 있는 전투에서, 각 캐릭터가 보통 플레이어의 승률에 평균적으로 더하는 값입니다.
reviews-points = %p
reviews-helps = 확실히 도움
reviews-hinders = 확실히 방해

campaign-players = 플레이어별 클리어율
campaign-working = 세 플레이어가 진행하고 있습니다…

suggest = 제안받기
suggest-title = 변경안 찾기
suggest-hint = 이 승률이 나오는 가장 작은 변경을 이 전투 안에서 찾습니다. 공용 유닛은 바꾸지 않습니다.
suggest-working = 이 전투의 변경안을 시험하고 있습니다…
suggest-how = 가리키면 보드에 미리 보이고, 클릭하면 적용됩니다.
suggest-dismiss = 닫기
suggestion-name = 제안 { $number }
suggestion-gone = 그 제안은 이제 없습니다.
suggestion-applied = 적용했습니다: { $mends }
step-apply-suggestion = 제안 적용

tune-purpose = 수치 하나에 따른 승률을 그래프로 보고, 목표 승률이 나오는 값을 찾습니다.
tune-nothing = 보드에 유닛을 놓으면 그 수치를 여기서 조정할 수 있습니다.
tune-number = 조정할 수치
tune-own-figure = { $unit }: 이 전투의 { $figure }
tune-shared = 이 수치는 { $unit }{ PARTICLE($unit, "이/가") } 나오는 모든 전투에 적용됩니다.
tune-start = 그래프 그리기
tune-start-with = { $number } 그래프 그리기
tune-working = 값을 시험하고 있습니다…
tune-found = { $value }일 때 승률 { $rate }%
tune-stays = 지금 값({ $now })보다 뚜렷이 가깝지 않으므로 바꿀 것이 없습니다.
tune-missed = { $target }%가 나오는 값이 없습니다. 가장 가까운 { $value }에서 승률 { $rate }%
tune-apply = { $now }에서 { $value }{ PARTICLE($value, "으로/로") } 바꾸기
tune-suggest = 다른 변경안 제안받기
tune-wanted = 목표
tune-now = 현재
tune-rate = 승률
tune-cliff-name = 절벽
comparing-builds = 빌드 비교 중…
which-builds-are-too-good = 너무 강한 빌드는?
no-fight-has-slot = 파티 슬롯이 있는 전투가 생기면 빌드를 비교합니다.
points-added-to-win-rate = 각각이 승률에 더하는 포인트입니다. 전투 { $fights }개에 걸쳐 { $battles }판씩 했습니다. 색이 없는 수치는 오차 범위 안입니다.
with-another-soul = 영혼 스킬을 바꾸면
with-second-weapon = 보조 무기를 들면
levels-and-relics = 레벨과 유물
own-soul = 원래 것
build-adds = { $name }: { $gain } ±{ $margin }포인트, { $without }% → { $with }%
only-first-are-shown = 처음 { $count }개의 행과 열만 표시합니다.
