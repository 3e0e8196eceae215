### The keys and words of the content. Their English is in schemas/src/schema/forms.txt and in the schemas.

key-Any-name = 이름
    .about = 플레이어에게 보이는 이름. 언어마다 따로 적을 수 있습니다.
key-Any-description = 설명
    .about = 플레이어에게 보이는 설명. 언어마다 따로 적을 수 있습니다.
key-Any-tags = 태그
    .about = 범위, 진형, 스크립트, 게임이 찾을 때 쓰는 자유로운 낱말.
key-Any-former_ids = 예전 ID
    .about = 이 항목이 전에 쓰던 ID. 세이브, 시트, 모드가 아직 이 ID를 쓸 수 있습니다. 이름을 바꾸면 자동으로 추가됩니다.
key-Any-translated_from = 번역 원문
    .about = 이름, 설명, 대사를 언어마다 어떤 원문에서 번역했는지. 도구가 자동으로 적습니다.
key-Any-extends = 상속
    .about = 같은 표의 다른 항목. 그 값을 물려받고, 여기 적은 값만 덮어씁니다.
key-Any-allow = 허용한 경고
    .about = 이 항목에서만 넘어갈 기획 규칙과 경고, 그리고 그 이유.
key-Any-extra = 게임용 데이터
    .about = 아무 JSON 값. 손대지 않고 팩에 실어 게임에 넘깁니다.

key-Character-weapon = 무기
    .about = 첫 번째 인텐트가 됩니다.
key-Character-soul = 영혼 스킬
    .about = 무기와 별개로 스스로 차오르는 스킬.
key-Character-passives = 패시브
    .about = 기본 패시브와 속성, 그리고 각각의 수치.
key-Character-yin_yang = 음양
    .about = 음양 게이지가 시작하는 위치.
key-Character-summon = 소환수
    .about = 소환 수 패시브가 불러내는 유닛.
key-Character-intents = 인텐트
    .about = 이 캐릭터가 하는 행동. 첫 번째가 활성 상태입니다.
key-Character-phases = 페이즈
    .about = HP가 줄어들 때 하는 일.
key-Character-sizes = 크기
    .about = 배치할 수 있는 크기. 비워 두면 제한이 없습니다.
key-Character-intent_order = 다음 인텐트
    .about = 행동하거나 대기한 뒤에 올 인텐트.
key-Character-levels = 2레벨부터
    .about = 레벨마다 앞 레벨에 더해지는 것.

key-Unit-sprite = 그림
    .about = PNG, JPEG, WebP 이미지. 프로젝트 폴더 기준 경로입니다.
key-Unit-color = 대표 색
    .about = 이 유닛을 알아보는 색.
key-Unit-hp = HP
    .about = 1×1 크기일 때의 체력.
key-Unit-atk = 공격력
    .about = 수식에서 [%atk%]로 읽습니다.
key-Unit-def = 방어력
    .about = 물리 피해에서 뺍니다.
key-Unit-speed = 속도
    .about = 높은 쪽이 먼저 행동합니다.
key-Unit-intents = 인텐트
    .about = 이 유닛이 하는 행동. 첫 번째가 활성 상태이고, 하나도 없으면 장애물입니다.
key-Unit-phases = 페이즈
    .about = HP가 줄어들 때 하는 일.
key-Unit-sizes = 크기
    .about = 배치할 수 있는 크기. 비워 두면 제한이 없습니다.
key-Unit-mp = 마나
    .about = 시작할 때 가진 마나.
key-Unit-magic_def = 마법 방어력
    .about = 마법 피해에서 뺍니다.
key-Unit-dodge = 회피
    .about = 공격을 피할 확률.
key-Unit-block = 막기
    .about = 공격을 막을 확률.
key-Unit-crit = 치명타
    .about = 치명타가 터질 확률.
key-Unit-coins = 떨어뜨리는 코인
    .about = 적으로 나와 쓰러지거나 포획될 때 떨어뜨리는 코인.
key-Unit-attributes = 속성
    .about = 가진 속성과 그 값. 0이면 꺼집니다.
key-Unit-attached_script = 스크립트
    .about = 이 유닛에 붙어 블록이 발동하는 스크립트.
key-Unit-intent_order = 다음 인텐트
    .about = 행동하거나 대기한 뒤에 올 인텐트.

key-Phase-hp_percent = 발동 기준
    .about = HP가 이 비율 이하로 떨어지면 한 번 발동합니다.
key-Phase-steps = 동작
    .about = 차례로 실행할 동작.
key-Phase-range = 범위
    .about = 대상에게 쓰는 동작이 대상을 찾는 방법.

key-YinYang-start = 시작값
    .about = 전투를 시작할 때의 게이지.
key-YinYang-with_yang = 양 보조 무기를 들면
    .about = 양의 보조 무기를 들었을 때 게이지의 시작값.
key-YinYang-with_yin = 음 보조 무기를 들면
    .about = 음의 보조 무기를 들었을 때 게이지의 시작값.

key-Passives-object = 수치와 함께
key-Passives-array = 목록만

key-PassiveValue-number = 숫자
key-PassiveValue-boolean = 켜기/끄기

key-Amount-string = 수식

key-Text-string = 글 하나
key-Text-object = 언어별로

key-Lines-array = 한 줄씩

key-Weapon-kind = 종류
    .about = 공격 방식. 근접이 아니면 모두 원거리 피해입니다.
key-Weapon-damage = 피해
    .about = 한 번에 주는 피해. 무기라면 캐릭터의 공격력에 더합니다.
key-Weapon-period = 행동 주기
    .about = 공격과 공격 사이의 턴 수.
key-Weapon-yin_yang = 게이지 변화
    .about = 공격할 때마다 게이지가 움직이는 양. 양(陽)이 양수입니다.
key-Weapon-range = 범위
    .about = 대상을 찾는 방법.
key-Weapon-after = 적중 후
    .about = 피해를 준 뒤에 이어지는 동작.
key-Weapon-idle = 대기 행동
    .about = 대상이 없을 때 하는 동작.
key-Weapon-levels = 2레벨부터
    .about = 레벨마다 앞 레벨에 더해지는 것.

key-Soul-period = 행동 주기
    .about = 시전과 시전 사이의 시간. 남는 소수는 다음으로 넘어갑니다.

key-WeaponKind-melee = 근접
key-WeaponKind-projectile = 투사체
key-WeaponKind-area = 범위
key-WeaponKind-piercing = 관통

key-Intent-period = 행동 주기
    .about = 행동과 행동 사이의 턴 수.
key-Intent-when = 실행 조건
    .about = 이 조건이 맞아야 행동합니다.
key-Intent-range = 범위
    .about = 대상을 찾는 방법.
key-Intent-action = 행동
    .about = 행동할 때 실행하는 동작.
key-Intent-idle = 대기 행동
    .about = 조건이 맞지 않거나 대상이 없을 때 실행하는 동작.

key-Card-cost = 코스트
    .about = 이 카드를 쓰는 데 드는 코스트.
key-Card-effect = 효과
    .about = 아군에게 쓰면 그 아군이 실행하고, 겨냥하는 카드이면 겨냥한 대상에게 일어납니다.
key-Card-range = 범위
    .about = 대상에게 쓰는 동작이 대상을 찾는 방법.
key-Card-aim = 사용 대상
    .about = 이 카드를 무엇에 쓰는지.

key-Condition-always = 항상
key-Condition-enemy_in_row = 같은 행에 적이 있을 때
key-Condition-empty_row = 같은 행에 적이 없을 때
key-Condition-enemy_in_adjacent_row = 인접 행에 적이 있을 때
key-Condition-ally_in_row = 같은 행에 아군이 있을 때
key-Condition-ally_in_front = 전방에 아군이 있을 때
key-Condition-ally_behind = 후방에 아군이 있을 때
key-Condition-enemies_in_row = 같은 행의 적 수가 맞을 때
key-Condition-enemies_in_row-enemies_in_row = 적 수
    .about = 같은 행에 있는 적의 수가 이 범위 안이어야 합니다.
key-Condition-script = 수식이 참일 때
key-Condition-script-script = 수식
    .about = 참이어야 하는 스크립트 조건.

key-Bounds-min = 최소
    .about = 가장 적은 수.
key-Bounds-max = 최대
    .about = 가장 많은 수. 비워 두면 제한이 없습니다.

key-Range-rows = 행
    .about = 공격이 닿는 행.
key-Range-depth = 관통 깊이
    .about = 행마다 전방부터 몇 번째 적까지 닿는지. 칸이 아니라 유닛을 셉니다.
key-Range-priority = 우선순위
    .about = 거리가 같은 대상 중 누구를 먼저 고를지.
key-Range-ignore_cover = 엄폐 무시
    .about = 깊이보다 우선순위를 먼저 따집니다.
key-Range-max_targets = 최대 대상 수
    .about = 앞에서부터 이 수만큼만 남깁니다.

key-Rows-same = 같은 행
key-Rows-adjacent = 같은 행과 인접 행
key-Rows-all = 모든 행
key-Rows-cross = 첫 적 중심의 십자

key-Priority-frontmost = 최전방
key-Priority-lowest_hp = HP 최저
key-Priority-tag = 태그 지정
key-Priority-tag-tag = 태그
    .about = 이 태그가 있는 적을 먼저 고릅니다.

key-Step-damage = 피해
key-Step-damage-amount = 수치
    .about = 방어력을 빼기 전의 근접 물리 피해.
key-Step-damage-to = 적용 대상
    .about = 누구에게 적용할지.
key-Step-damage-expr = 피해 식
    .about = 수치 대신 쓰는 피해 식 전체.
key-Step-heal = 회복
key-Step-shield = 보호막
key-Step-gain_cost = 코스트 획득
key-Step-heal-amount = 수치
    .about = 얻는 양. 숫자나 수식을 적습니다.
key-Step-buff = 버프/디버프
key-Step-buff-buff = 버프
    .about = 걸어 줄 버프.
key-Step-buff-to = 적용 대상
    .about = 누구에게 적용할지.
key-Step-buff-turns = 지속
    .about = 비워 두면 버프에 적힌 턴 수를 따릅니다.
key-Step-buff-stacks = 중첩
    .about = 더할 중첩 수.
key-Step-move = 이동
key-Step-move-dir = 방향
    .about = 움직이는 방향.
key-Step-move-distance = 거리
    .about = 최대 몇 칸 움직일지.
key-Step-swap = 위치 교환
key-Step-push = 밀쳐내기
key-Step-switch_intent = 인텐트 변경
key-Step-switch_intent-intent = 인텐트
    .about = 비워 두면 유닛의 목록에서 다음 인텐트입니다.
key-Step-summon = 소환
key-Step-summon-unit = 유닛
    .about = 불러낼 유닛.
key-Step-summon-count = 수
    .about = 불러낼 유닛의 수.
key-Step-summon-size = 크기
    .about = 불러낸 유닛의 크기.
key-Step-capture = 포획
key-Step-capture-hp_percent = 포획 기준
    .about = 남은 HP가 이 비율 이하여야 합니다.
key-Step-zone = 지대 설치
key-Step-zone-kind = 종류
    .about = 지대의 종류.
key-Step-zone-amount = 수치
    .about = 화염 지대의 피해 또는 치유 지대의 회복량.
key-Step-zone-turns = 지속
    .about = 비워 두면 전투가 끝날 때까지입니다.
key-Step-script = 스크립트 실행
key-Step-script-lines = 스크립트
    .about = 실행할 스킬 줄.
key-Step-say = 대사
key-Step-say-text = 대사
    .about = 말풍선에 나올 말. 다른 언어는 번역 표에 적습니다.
key-Step-push-to = 적용 대상
    .about = 누구에게 적용할지.
key-Step-heal-to = 적용 대상
    .about = 누구에게 적용할지.

key-Recipients-targets = 공격 대상
key-Recipients-self = 자신
key-Recipients-allies = 모든 아군
key-Recipients-allies_behind = 후방의 아군
key-Recipients-allies_in_front = 전방의 아군
key-Recipients-allies_in_row = 같은 행의 아군
key-Recipients-weakest_ally = 가장 약한 아군

key-Direction-forward = 전방
key-Direction-back = 후방
key-Direction-chase = 적이 가장 많은 행 쪽
key-Direction-sideways = 측면(플레이어가 선택)
key-Direction-diagonal = 대각선(플레이어가 선택)
key-Direction-any = 아무 방향(플레이어가 선택)

key-Buff-turns = 지속
    .about = 비워 두면 전투가 끝날 때까지입니다.
key-Buff-max_stacks = 최대 중첩
    .about = 한 유닛에 쌓일 수 있는 중첩 수.
key-Buff-status = 상태 이상
    .about = 이 버프가 있는 동안 걸리는 상태.
key-Buff-add = 고정 증감
    .about = 중첩마다 능력치나 속성에 더하는 값.
key-Buff-percent = 비율 증감
    .about = 중첩마다 능력치나 속성에 더하는 퍼센트.
key-Buff-each_turn = 매 턴
    .about = 턴이 끝날 때마다 보유자가 실행하는 동작.
key-Buff-reactions = 반응
    .about = 어떤 일이 생겼을 때 보유자가 하는 동작.

key-Status-stun = 기절
key-Status-root = 속박
key-Status-taunt = 도발
key-Status-silence = 침묵
key-Status-calm = 진정
key-Status-fear = 공포
key-Status-stealth = 은신
key-Status-confusion = 혼란

key-StatId-hp = HP
key-StatId-mp = 마나
key-StatId-atk = 공격력
key-StatId-def = 방어력
key-StatId-magic_def = 마법 방어력
key-StatId-speed = 속도
key-StatId-dodge = 회피
key-StatId-block = 막기
key-StatId-crit = 치명타
key-StatId-damage_dealt = 주는 피해
key-StatId-damage_taken = 받는 피해
key-StatId-soul_damage_up = 영혼 피해
key-StatId-soul_cooldown_down = 영혼 쿨타임 감소
key-StatId-soul_area_up = 영혼 범위
key-StatId-resonance_charge_up = 공명 충전
key-StatId-resonance_knockback_immune = 공명 중 넉백 면역
key-StatId-ethereal_shield = 무형의 방패
key-StatId-coin_bonus = 코인 보너스
key-StatId-ignore_hit = 피격 무시
key-StatId-summon_count = 소환 수
key-StatId-any_weapon = 모든 무기 장착
key-StatId-max_hp = 최대 HP
key-StatId-shield = 보호막
key-StatId-yin_yang = 음양 게이지
key-StatId-side = 진영

key-Encounter-grid = 그리드
    .about = 각 진영의 행과 열의 수.
key-Encounter-cards = 카드
    .about = 플레이어가 쓸 수 있는 카드.
key-Encounter-turn_limit = 턴 제한
    .about = 이 턴이 지나도 끝나지 않으면 패배입니다.
key-Encounter-enemy_strength = 적의 강도
    .about = 모든 적의 HP와 공격력을 원래 값의 몇 퍼센트로 할지. 소환된 적에게도 적용됩니다.
key-Encounter-options = 특수 규칙
    .about = 이 전투에 적용할 추가 규칙.
key-Encounter-waves = 웨이브
    .about = 각 웨이브가 오는 때. 적지 않은 웨이브는 적이 전멸하면 옵니다.
key-Encounter-placements = 유닛
    .about = 양 진영의 유닛.
key-Encounter-zones = 지대
    .about = 효과가 있는 칸.
key-Encounter-deploy_cols = 배치 가능한 열
    .about = 1턴 전에 아군을 다시 배치할 수 있는 열.
key-Encounter-on_start = 시작 스크립트
    .about = 전투가 시작할 때 실행하는 스크립트.
key-Encounter-emitters = 보드 밖의 함정
    .about = 스크립트가 EMITTER=ID로 부르는 보드 밖의 시전자.
key-Encounter-deck = 덱
    .about = 카드에서 손패를 뽑는 방법. 비워 두면 캠페인의 덱을 쓰고, 그것도 없으면 모든 카드가 손에 있습니다.
key-Encounter-survive = 버티면 승리
    .about = 이만큼의 턴이 지나도 전투가 이어지고 있으면 승리합니다.

key-BattleOption-cross_fire = 교차 사격
key-BattleOption-row_collapse = 전선 붕괴
key-BattleOption-row_fortify = 전선 강화
key-BattleOption-diagonal_move = 대각선 이동

key-Wave-turn = 등장 턴
    .about = 적이 남아 있어도 이 턴에는 옵니다.

key-Placement-unit = 유닛
    .about = 여기 서는 유닛이나 캐릭터.
key-Placement-size = 크기
    .about = 코어 칸에서 아래와 오른쪽으로 차지하는 칸.
key-Placement-leader = 리더
    .about = 아군은 리더가 하나라도 쓰러지면, 적군은 리더가 모두 쓰러지면 집니다.
key-Placement-slot = 파티 슬롯
    .about = 플레이어의 파티원이 서는 자리. 여기 적은 유닛은 파티가 없을 때의 대역입니다.
key-Placement-wave = 웨이브
    .about = 함께 등장하는 웨이브. 비워 두면 처음부터 있습니다.
key-Placement-side = 진영
    .about = 서 있는 그리드.
key-Placement-col = 열
    .about = 코어 칸의 열. 양 진영 모두 왼쪽이 1입니다.
key-Placement-row = 행
    .about = 코어 칸의 행. 맨 위가 1입니다.
key-Placement-attached_script = 스크립트
    .about = 유닛 자신의 것에 더해, 이 자리에서만 발동하는 스크립트.
key-Placement-weapon = 무기
    .about = 모든 무기 장착 패시브가 있는 캐릭터에게 줄 다른 무기.
key-Placement-compressed = 압축 보스
    .about = 두 칸으로 압축한 보스. HP가 늘고 인접 행까지 공격합니다.
key-Placement-id = 스크립트용 이름
    .about = 플레이와 스크립트가 부르는 이름. 비워 두면 e3처럼 자동으로 붙습니다.
key-Placement-figures = 이 전투의 능력치
    .about = 이 전투에서만 유닛의 능력치를 대신하는 값.
key-Placement-must_be_captured = 포획 목표
    .about = 리더로 치며, 포획되지 않고 쓰러지면 패배합니다.

key-Size-1x1 = 1×1
key-Size-2x1 = 2×1, 세로형
key-Size-1x2 = 1×2, 가로형
key-Size-2x2 = 2×2
key-Size-3x2 = 3×2, 세로형
key-Size-2x3 = 2×3, 가로형

key-Side-ally = 아군
key-Side-enemy = 적군

key-Zone-kind = 종류
    .about = 지대가 하는 일.
key-Zone-side = 진영
    .about = 어느 진영의 그리드인지.
key-Zone-col = 열
    .about = 왼쪽이 1입니다.
key-Zone-row = 행
    .about = 맨 위가 1입니다.
key-Zone-amount = 수치
    .about = 화염 지대의 피해 또는 치유 지대의 회복량.

key-Emitter-id = 스크립트용 이름
    .about = 스크립트나 공격이 부르는 이름.
key-Emitter-unit = 능력치를 빌릴 유닛
    .about = 이 유닛의 능력치로 시전합니다. 비워 두면 모두 0입니다.

key-ZoneKind-fire = 화염
    .about = 피해를 주는 행동을 할 때마다 고정 피해를 받습니다.
key-ZoneKind-heal = 치유
    .about = 턴이 끝날 때마다 회복합니다.
key-ZoneKind-slow = 둔화
    .about = 들어서면 속박됩니다.

key-Post-role = 역할
    .about = 여기 설 아군의 태그.

key-Formation-grid = 그리드
    .about = 이 진형을 그린 그리드. 더 큰 그리드에서도 전방과의 거리는 그대로입니다.
key-Formation-cells = 자리
    .about = 진형을 이루는 칸.

key-Unlock-character = 캐릭터
    .about = 해금되는 캐릭터.
key-Unlock-when = 해금 조건
    .about = 플레이어가 해야 하는 일.

key-Goal-kill = 적 처치
key-Goal-kill-kill = 적
    .about = 처치할 유닛.
key-Goal-capture = 적 포획
key-Goal-capture-capture = 적
    .about = 포획할 유닛.
key-Goal-kill-count = 횟수
    .about = 몇 번 해야 하는지.
key-Goal-purchase = 아이템 구매
key-Goal-purchase-purchase = 아이템
    .about = 사야 하는 아이템.
key-Goal-curses_unlocked = 저주 해금
key-Goal-curses_unlocked-curses_unlocked = 저주
    .about = 해금해야 하는 저주의 수, 또는 전부.
key-Goal-clear_with_curses = 런 클리어
key-Goal-clear_with_curses-clear_with_curses = 최소
    .about = 걸고 클리어해야 하는 저주의 수.
key-Goal-unlocked = 다른 캐릭터 해금
key-Goal-unlocked-unlocked = 캐릭터
    .about = 먼저 해금해야 하는 캐릭터.
key-Goal-all = 여러 조건 모두
key-Goal-all-all = 조건
    .about = 모두 이루어야 하는 조건.
key-Goal-any = 여러 조건 중 하나
key-Goal-any-any = 조건
    .about = 하나만 이루면 되는 조건.

key-Every-all = 전부

key-Item-price = 가격
    .about = 사는 데 드는 값.
key-Item-currency = 재화
    .about = 값을 치르는 재화.
key-Item-relic = 유물
    .about = 전투에서 하는 일. 이것이 있는 아이템이 유물입니다.

key-Curse-ally_buff = 아군 효과
    .about = 모든 아군이 걸린 채 시작하는 버프.
key-Curse-enemy_buff = 적군 효과
    .about = 모든 적이 걸린 채 시작하는 버프.

key-Campaign-party = 기본 파티
    .about = 새 플레이어에게 주고 시뮬레이션에도 쓰는 파티.
key-Campaign-party_size = 파티 인원
    .about = 파티에 넣을 수 있는 최대 인원.
key-Campaign-cards = 시작 카드
    .about = 파티가 처음부터 가진 카드.
key-Campaign-curses = 고를 수 있는 저주
    .about = 시작할 때 걸 수 있는 저주. 보상으로 열리는 저주는 먼저 해금해야 합니다.
key-Campaign-carry = 이월
    .about = 다음 전투로 넘어가는 것.
key-Campaign-revive_percent = 부활 시 체력
    .about = 쓰러진 캐릭터가 일어날 때의 HP 비율.
key-Campaign-stages = 스테이지
    .about = 진행 순서대로의 스테이지.
key-Campaign-deck = 덱
    .about = 자기 덱이 없는 전투에서 손패를 뽑는 방법.

key-Carry-hp = HP
    .about = 입은 피해가 남는지.
key-Carry-fallen = 전투 불능
    .about = 휴식에서 부활할 때까지 쓰러진 채로 있는지.
key-Carry-cards = 얻은 카드
    .about = 얻은 카드를 다음 전투만이 아니라 런 내내 쓰는지.

key-CampaignStage-fight = 전투
key-CampaignStage-fight-fight = 전투
    .about = 치를 전투.
key-CampaignStage-choice = 갈림길
key-CampaignStage-choice-choice = 길
    .about = 플레이어가 고를 길.
key-CampaignStage-pool = 무작위 길
key-CampaignStage-pool-pool = 길
    .about = 뽑을 길. 이미 지난 길은, 전부 지나지 않은 한 빠집니다.
key-CampaignStage-rest = 휴식
key-CampaignStage-rest-rest = 휴식
    .about = 얼마나 회복하는지.
key-CampaignStage-fight-reward = 보상
    .about = 통과하면 받는 것.
key-CampaignStage-offer = 상점, 이벤트, 드래프트

key-Route-encounter = 전투


key-Rest-heal_percent = 회복
    .about = 서 있는 캐릭터가 되찾는 최대 HP의 비율.
key-Rest-revive = 부활
    .about = 쓰러진 캐릭터를 먼저 일으키는지.

key-Reward-currency = 재화
    .about = 재화마다 받는 양.
key-Reward-items = 아이템
    .about = 플레이어가 계속 갖는 아이템. 파티 전체의 유물은 그 런 동안 지닙니다.
key-Reward-cards = 카드
    .about = 파티의 카드에 더해지는 카드.
key-Reward-curses = 해금되는 저주
    .about = 다음 런부터 걸 수 있게 되는 저주.
key-Reward-draft = 골라 받기
    .about = 이어서 나오는 제안. 카드 셋 중 하나 같은 것.

key-Party-members = 파티원
    .about = 저마다 들어갈 수 있는 첫 빈 슬롯에 섭니다.
key-Party-cards = 카드
    .about = 전투의 손패에 더해지는 카드.
key-Party-relics = 파티의 유물
    .about = 파티 전체가 지니는 유물.
key-Party-deck = 덱
    .about = 전투에 덱이 없을 때 손패를 뽑는 방법.

key-Member-character = 캐릭터
    .about = 누구인지.
key-Member-hp = HP
    .about = 지금의 HP. 비워 두면 가득입니다.
key-Member-weapon = 무기
    .about = 모든 무기 장착 패시브가 있는 캐릭터에게 줄 다른 무기.
key-Member-level = 레벨
    .about = 캐릭터의 레벨.
key-Member-weapon_level = 무기 레벨
    .about = 주 무기의 레벨.
key-Member-second_weapon = 보조 무기
    .about = 주 무기와 따로 턴을 세어 쓰며, 게이지의 시작값을 정합니다.
key-Member-second_weapon_level = 보조 무기 레벨
    .about = 보조 무기의 레벨.
key-Member-soul = 영혼 스킬
    .about = 원래 것 대신 쓸 영혼 스킬.
key-Member-soul_level = 영혼 스킬 레벨
    .about = 영혼 스킬의 레벨.
key-Member-relics = 유물
    .about = 이 캐릭터가 지니는 유물.

key-IntentOrder-same = 같은 것 반복
key-IntentOrder-cycle = 차례대로
key-IntentOrder-weights = 가중치로 추첨

key-IntentOrder-weights-weights = 가중치
    .about = 가중치가 2이면 1보다 두 배 자주 나옵니다. 적지 않은 인텐트는 1입니다.

key-CharacterLevel-add = 더하는 값
    .about = 능력치나 패시브에 더합니다.
key-CharacterLevel-percent = 퍼센트 변화
    .about = 능력치나 패시브에 퍼센트로 더합니다.

key-SkillLevel-more_damage = 추가 피해
    .about = 피해에 더합니다.
key-SkillLevel-sooner = 주기 단축
    .about = 주기에서 뺍니다.
key-SkillLevel-deeper = 추가 깊이
    .about = 범위의 깊이에 더합니다.
key-SkillLevel-after = 명중 후 추가
    .about = 피해 뒤에 이어지는 추가 동작.

key-Relic-bearer = 지니는 이
    .about = 한 명이 지닐지, 파티 전체가 지닐지.
key-Relic-reactions = 반응
    .about = 어떤 일이 생겼을 때 하는 동작.

key-Bearer-member = 한 명
key-Bearer-party = 파티 전체

key-Reaction-when = 발동 시점
    .about = 무엇에 반응할지.
key-Reaction-steps = 동작
    .about = 보유자가 실행할 동작.
key-Reaction-range = 범위
    .about = 상대가 따로 없을 때, 대상에게 쓰는 동작이 대상을 찾는 방법.

key-Occasion-battle_starts = 전투가 시작될 때
key-Occasion-turn_ends = 턴이 끝날 때
key-Occasion-acts = 행동할 때
key-Occasion-is_hit = 맞았을 때
key-Occasion-dodges = 회피했을 때
key-Occasion-crits = 치명타를 냈을 때
key-Occasion-fells_enemy = 적을 쓰러뜨렸을 때
key-Occasion-enemy_falls = 적이 쓰러질 때
key-Occasion-ally_falls = 아군이 쓰러질 때

key-Aim-ally = 아군 하나
key-Aim-enemy = 적 하나
key-Aim-ally_cell = 아군 칸
key-Aim-enemy_cell = 적 칸

key-Deck-hand_size = 손패
    .about = 처음 받는 카드 수이자 손에 드는 최대 수.
key-Deck-draws = 매 턴 뽑기
    .about = 턴이 끝날 때 뽑는 최대 수.
key-Deck-discard_hand = 남은 손패 버리기
    .about = 뽑기 전에 남은 카드를 버릴지.

key-CampaignStage-offer-offer = 제안
    .about = 해당하는 제안.

key-Route-encounter-encounter = 전투
    .about = 해당하는 전투.
key-Route-encounter-reward = 추가 보상
    .about = 통과하면 스테이지 보상에 더해 받는 것.
key-Route-offer = 상점, 이벤트, 드래프트

key-Route-offer-offer = 제안
    .about = 해당하는 제안.

key-Draw-encounter-weight = 가중치
    .about = 2는 1보다 두 배 자주 뽑힙니다.

key-Currency-lasts = 런이 끝나도 남음
    .about = 끄면 런마다 0에서 시작합니다.

key-Offer-kind = 종류
    .about = 몇 개를 고를 수 있는지, 그냥 넘길 수 있는지.
key-Offer-shows = 보여 줄 개수
    .about = 선택지 가운데 뽑아서 보여 줄 개수. 없으면 전부 보여 줍니다.
key-Offer-options = 선택지
    .about = 고를 수 있는 것.

key-OfferKind-draft = 드래프트
key-OfferKind-shop = 상점
key-OfferKind-event = 이벤트
key-OfferKind-rest = 휴식

key-OfferOption-text = 문구
    .about = 플레이어가 읽는 글. 대사처럼 번역됩니다.
key-OfferOption-gives = 주는 것
    .about = 고르면 생기는 결과.
key-OfferOption-price = 가격
    .about = 재화마다 내는 양.
key-OfferOption-hp_cost = 파티원마다 잃는 양
    .about = 서 있는 파티원이 잃는 최대 HP의 비율. 이것으로 쓰러지지는 않습니다.
key-OfferOption-requires = 조건
    .about = 런이 갖고 있어야 하는 것. 없어지지는 않습니다.
key-OfferOption-weight = 가중치
    .about = 2는 1보다 두 배 자주 뽑힙니다.
key-OfferOption-id = ID
    .about = 세이브와 보고서가 이 선택지를 부르는 이름. 기본값은 처음 주는 것입니다.

key-Gift-card = 카드

key-Gift-card-card = 카드
    .about = 해당하는 카드.
key-Gift-item = 유물이나 아이템

key-Gift-item-item = 아이템
    .about = 해당하는 아이템.
key-Gift-weapon = 보조 무기

key-Gift-weapon-weapon = 무기
    .about = 해당하는 무기.
key-Gift-soul = 영혼 스킬

key-Gift-soul-soul = 영혼 스킬
    .about = 해당하는 영혼 스킬.
key-Gift-member = 파티원

key-Gift-member-member = 캐릭터
    .about = 해당하는 캐릭터.
key-Gift-level = 레벨

key-Gift-level-level = 올릴 대상
    .about = 레벨이 오르는 것.
key-Gift-currency = 재화

key-Gift-currency-currency = 재화
    .about = 해당하는 재화.
key-Gift-currency-amount = 양
    .about = 얼마만큼인지.
key-Gift-heal_percent = 회복

key-Requirement-relic = 유물

key-Requirement-relic-relic = 유물
    .about = 해당하는 유물.
key-Requirement-curse = 저주

key-Requirement-curse-curse = 저주
    .about = 해당하는 저주.

key-Leveled-character = 캐릭터
key-Leveled-weapon = 무기
key-Leveled-second_weapon = 보조 무기
key-Leveled-soul = 영혼 스킬

key-Expectation-encounter = 전투
    .about = 확인할 전투.
key-Expectation-campaign = 캠페인
    .about = 전투 대신 확인할 캠페인.
key-Expectation-clear_rate = 클리어율
    .about = 캠페인에서, 클리어하는 런 비율의 최소와 최대.
key-Expectation-unlock = 해금
    .about = 캠페인에서, 몇 런이 걸리는지 셀 해금.
key-Expectation-runs = 런 수
    .about = 캠페인에서, 그 해금까지 걸리는 런 수 중앙값의 최소와 최대.
key-Expectation-party = 파티
    .about = 슬롯을 채울 파티. 비워 두면 대역이 싸웁니다.
key-Expectation-turns = 턴 수
    .about = 최소와 최대 턴 수. 여러 판이면 평균을 봅니다.
key-Expectation-policy = 플레이어
    .about = 여러 판을 치를 가상 플레이어.
key-Expectation-win_rate = 승률
    .about = 승률의 최소와 최대.
key-Expectation-battles = 판 수
    .about = 적어도 몇 판, 또는 몇 런을 치를지.
key-Expectation-outcome = 결과
    .about = 한 판이 어떻게 끝나야 하는지.
key-Expectation-seed = 시드
    .about = 그 판, 또는 여러 판 중 첫 판의 시드.
key-Expectation-after_turn = 판정할 턴
    .about = 이 턴이 끝난 뒤에 확인합니다.
key-Expectation-hp = 남은 HP
    .about = 각 유닛에 남아 있어야 하는 HP.
key-Expectation-plays = 플레이
    .about = 한 판에서 플레이어가 하는 일.

key-Policy-passive = 카드 안 씀
    .about = 카드를 전혀 쓰지 않습니다.
key-Policy-random = 무작위
    .about = 쓸 수 있는 카드를 아무렇게나 씁니다.
key-Policy-greedy = 근시안
    .about = 당장 가장 유리해지는 카드를 씁니다.
key-Policy-search = 탐색
    .about = 후보마다 자기 주사위로 끝까지 두어 봅니다.
key-Policy-novice = 초보
    .about = 조금만 생각하고, 아예 생각하지 않을 때도 많습니다.
key-Policy-regular = 보통
    .about = 그럴듯한 수 몇 개를 몇 턴 앞까지 읽고, 실수가 드뭅니다.
key-Policy-expert = 고수
    .about = 거의 모든 수를 끝까지 여러 번 읽고, 실수하지 않습니다.

key-Outcome-victory = 승리
key-Outcome-defeat = 패배
key-Outcome-draw = 무승부

key-Play-card = 카드 사용
key-Play-card-card = 카드
    .about = 쓸 카드.
key-Play-card-unit = 대상
    .about = 카드를 쓸 아군이나 적. 칸을 겨냥하는 카드에는 없습니다.
key-Play-card-cell = 칸
    .about = 겨냥하는 칸, 또는 칸이 필요한 이동에서 코어 칸이 갈 곳.
key-Play-card-with = 교환 상대
    .about = 위치를 바꿀 아군.
key-Play-deploy = 배치
key-Play-deploy-deploy = 아군
    .about = 옮길 아군.
key-Play-deploy-cell = 이동할 칸
    .about = 코어 칸이 갈 곳. 같은 크기의 아군이 있으면 자리를 바꿉니다.
key-Play-interact = 상호작용
key-Play-interact-interact = 상대
    .about = 상호작용할 유닛.
key-Play-curse = 저주 걸기
key-Play-curse-curse = 저주
    .about = 걸 저주.
key-Play-script = 스크립트 실행
key-Play-script-script = 스크립트
    .about = 실행할 스크립트.
key-Play-console = 콘솔 명령
key-Play-console-console = 명령
    .about = bs@ 뒤에 명령 하나.
key-Play-query = 쿼리에 답하기
key-Play-query-query = 쿼리
    .about = 쿼리의 이름. 인자가 있으면 쌍점 뒤에 적습니다.
key-Play-query-value = 답
    .about = 쿼리의 값.
key-Play-card-turn = 턴
    .about = 이 턴이 시작하기 전에 합니다.

key-Script-lines = 스크립트
    .about = 스크립트의 본문.

key-Translation-line = 대사
    .about = 스크립트나 동작에 적힌 그대로의 말.
key-Translation-text = 다른 언어
    .about = 언어마다의 말. 원문의 쿼리를 순서와 상관없이 쓸 수 있습니다.

key-Attribute-trigger = 트리거
    .about = 언제 발동하는지, 또는 무엇을 하는지.
key-Attribute-condition = 조건
    .about = 트리거의 인자.
key-Attribute-add = 고정 증감
    .about = 진영 전체에 더할 때, 조건에 맞는 유닛의 능력치에 더하는 값.
key-Attribute-script = 스크립트
    .about = 스킬 줄. caster는 보유자, target은 상대입니다.
key-Attribute-reactions = 반응
    .about = 어떤 일이 생겼을 때 보유자가 스크립트 없이 하는 동작.

key-Trigger-by_code = 발동 없음: 수치만 보관
key-Trigger-halo = 매 턴 주변에
key-Trigger-hit_chance = 적중 직전
key-Trigger-do_crit = 치명타를 줄 때
key-Trigger-every_5hits = 다섯 번째 공격마다
key-Trigger-hit_by = 피격 시
key-Trigger-on_crit = 치명타를 받을 때
key-Trigger-on_dodge = 회피 시
key-Trigger-on_block = 막았을 때
key-Trigger-on_dead = 쓰러질 때
key-Trigger-on_skill = 스킬 사용 시
key-Trigger-in_abnormal = 상태 이상에 걸릴 때
key-Trigger-out_abnormal = 상태 이상이 풀릴 때
key-Trigger-buff_weaken = 버프가 있는 대상에게 추가 피해
key-Trigger-buff_dmgadd = 버프가 있을 때 받는 피해 증가
key-Trigger-defeat_tag = 적을 처치할 때
key-Trigger-on_frienddown = 아군이 쓰러질 때
key-Trigger-on_enemydown = 적이 쓰러질 때
key-Trigger-polymorph = 외형 변경
key-Trigger-global_add_stat = 진영 전체에 더하기
key-Trigger-week_getitem = 매주
key-Trigger-name_prefix = 이름 앞에 붙이기
key-Trigger-cmd = 명령으로
key-Trigger-battle_start = 전투에 들어올 때
key-Trigger-turn_end = 턴이 끝날 때

key-Command-kind = 종류
    .about = 스크립트의 어디에서 쓸 수 있는지.
key-Command-args = 인자
    .about = 각 인자의 형식.
key-Command-preview = 미리보기에서의 답
    .about = 쿼리라면, 게임이 값을 주기 전까지 쓰는 값.

key-CommandKind-command = 명령
key-CommandKind-op = 스킬 연산
key-CommandKind-query = 쿼리

key-ArgumentType-number = 숫자
key-ArgumentType-text = 글
key-ArgumentType-unit = 유닛
key-ArgumentType-buff = 버프
key-ArgumentType-intent = 인텐트
key-ArgumentType-item = 아이템
key-ArgumentType-script = 스크립트

key-Drill-style = 차지 스타일
    .about = 이 훈련에서 쓰는 차지 스타일.
key-Drill-frames = 길이
    .about = 훈련이 이어지는 프레임 수.
key-Drill-hero = 영웅
    .about = 조작하는 캐릭터.
key-Drill-enemies = 적
    .about = 공격해 오는 적.
key-Drill-attacks = 공격
    .about = 적 공격의 타임라인.
key-Drill-walls = 벽
    .about = 이동을 막는 벽과 낭떠러지.

key-Hero-unit = 유닛
    .about = 능력치를 가져올 유닛.
key-Hero-at = 시작 위치
    .about = x와 y 좌표.
key-Hero-ammo = 탄약
    .about = 블래스터의 탄 수.
key-Hero-armor = 장갑
    .about = 장갑이 다 벗겨지면 공격이 방어력을 무시합니다.
key-Hero-orbs = 밸런스 구슬
    .about = 밸런스 구슬의 수.
key-Hero-parts = 부위
    .about = 스캔으로 차례차례 드러나는 부위.

key-Wall-from = 시작점
    .about = 벽의 한쪽 끝.
key-Wall-to = 끝점
    .about = 벽의 다른 쪽 끝.

key-Attack-frame = 적중 프레임
    .about = 공격이 닿는 프레임.
key-Attack-enemy = 공격자
    .about = 이 공격을 하는 적의 ID.
key-Attack-kind = 종류
    .about = 어떤 공격인지.
key-Attack-signal = 신호
    .about = 요구하는 분기. 타격에는 꼭 있어야 하고, 다른 공격에는 없습니다.
key-Attack-reach = 사거리
    .about = 이 거리 안이면 맞습니다.
key-Attack-damage = 피해
    .about = 맞았을 때의 피해.

key-Input-press = 누르기
key-Input-release = 떼기
key-Input-parry = 패링
key-Input-left = 왼쪽
key-Input-right = 오른쪽
key-Input-forward = 앞
key-Input-back = 뒤
key-Input-stop = 멈춤
key-Input-aim = 조준
key-Input-fire = 발사
key-Input-dodge = 회피
key-Input-jump = 점프
key-Input-skill = 스킬
key-Input-lock_on = 락온
key-Input-turn_left = 왼쪽 돌기
key-Input-turn_right = 오른쪽 돌기

key-AttackKind-strike = 타격
key-AttackKind-grab = 잡기
key-AttackKind-instant_kill = 즉사

key-Branch-instant = 인스턴트 차지
key-Branch-chain = 부스트 체인
key-Branch-drift = 드리프트 스캔
key-Branch-transfer = 차지 트랜스퍼

key-ChargeStyle-hold_frames = 홀드 시작
    .about = 이보다 짧게 누르면 탭입니다. 이 프레임부터 분기할 수 있습니다.
key-ChargeStyle-base_power = 차지 없는 위력
    .about = 1단계 전에 때릴 때의 위력.
key-ChargeStyle-stages = 차지 단계
    .about = 각 단계에 이르는 홀드 프레임과 그 위력.
key-ChargeStyle-signal_frames = 신호 표시
    .about = 적중 몇 프레임 전부터 신호를 보일지. 이때 시작한 드리프트나 트랜스퍼는 신호에 응한 것입니다.
key-ChargeStyle-precise_window = 정밀 판정 구간
    .about = 이 구간에서 분기하면 단계가 1 오릅니다.
key-ChargeStyle-instant = 인스턴트 차지
    .about = 패링으로 들어가는 분기.
key-ChargeStyle-chain = 부스트 체인
    .about = 버튼을 떼어 들어가는 분기.
key-ChargeStyle-drift = 드리프트 스캔
    .about = 방향 입력으로 들어가는 분기.
key-ChargeStyle-transfer = 차지 트랜스퍼
    .about = 조준으로 들어가는 분기.
key-ChargeStyle-hero = 영웅
    .about = 분기 밖에서의 이동과 공격.
key-ChargeStyle-playtest = 정상 기준
    .about = 플레이테스트에서 정상으로 보는 수치.

key-Stage-frame = 도달 프레임
    .about = 이만큼 홀드하면 이 단계가 됩니다.
key-Stage-power = 위력
    .about = 피해에 곱하는 값.

key-InstantCharge-window = 판정 구간
    .about = 입력이 통하는 구간.
key-InstantCharge-hitstop_frames = 히트스톱
    .about = 모든 것이 멈추는 프레임 수.
key-InstantCharge-counter_frames = 반격 시간
    .about = 직후에 방향 입력이 이동으로만 처리되는 프레임 수.
key-InstantCharge-orbs = 깨는 구슬
    .about = 신호에 맞는 반격이 깨는 밸런스 구슬의 수.
key-InstantCharge-groggy_frames = 그로기 시간
    .about = 구슬을 다 잃은 적이 공격하지 못하는 프레임 수.

key-DriftScan-frames = 지속
    .about = 드리프트가 이어지는 최대 길이.
key-DriftScan-invulnerable_frames = 무적 시간
    .about = 시작하고 나서 맞지 않는 프레임 수.
key-DriftScan-speed = 속도
    .about = 한 프레임에 움직이는 거리.
key-DriftScan-scan_metres = 부위당 스캔 거리
    .about = 부위 하나가 드러나는 거리.
key-DriftScan-max_parts = 최대 부위 수
    .about = 한꺼번에 드러날 수 있는 부위의 수.
key-DriftScan-bonus = 추가 피해
    .about = 부위가 드러난 적에게 더 주는 피해.
key-DriftScan-seconds = 노출 시간
    .about = 부위가 드러나 있는 시간.
key-DriftScan-view_degrees = 시야각
    .about = 스캔이 적을 찾는 카메라 시야의 폭.

key-ChargeTransfer-ratio = 차지 전환율
    .about = 영웅의 차지 한 프레임이 블래스터의 차지로 바뀌는 비율.
key-ChargeTransfer-armor_strip = 장갑 제거
    .about = 신호에 맞는 트랜스퍼가 한 발마다 벗기는 장갑의 비율.
key-ChargeTransfer-shot = 사격
    .about = 위력을 곱하기 전의 한 발 피해.

key-HeroMoves-strike = 타격
    .about = 위력을 곱하기 전의 탭, 차지 공격, 반격의 피해.
key-HeroMoves-reach = 사거리
    .about = 탭이나 차지 공격이 닿는 거리.
key-HeroMoves-skill = 스킬
    .about = 스킬의 피해.
key-HeroMoves-skill_cooldown_frames = 스킬 쿨타임
    .about = 스킬과 스킬 사이의 프레임 수.
key-HeroMoves-dodge_frames = 회피
    .about = 회피로 모든 공격을 피하는 프레임 수.
key-HeroMoves-jump_frames = 점프
    .about = 공중에 떠 있는 프레임 수.
key-HeroMoves-walk_speed = 걷는 속도
    .about = 걸을 때 한 프레임에 움직이는 거리.

key-Thresholds-first_branch_tries = 첫 분기까지의 시도
    .about = 첫 분기에 성공하기까지의 최대 시도 수.
key-Thresholds-hold_share = 홀드 비율
    .about = 공격 입력 중 홀드의 최소 비율.
key-Thresholds-branch_share = 한 분기의 비중
    .about = 한 판의 분기 중 한 종류가 차지해도 되는 최대 비율.
key-Thresholds-branch_to_skill_dps = 스킬 대비 분기 DPS
    .about = 분기 DPS가 스킬 DPS의 몇 배까지 되어도 좋은지.
key-Thresholds-off_signal_share = 신호와 다른 분기
    .about = 신호와 다른 분기로 살아남은 공격의 최소 비율.
key-Thresholds-precise_rise = 정밀 입력 증가
    .about = 전반에서 후반까지 정밀 입력 비율이 올라야 하는 최소 폭.
key-Thresholds-branch_advantage = 분기의 효과
    .about = 분기가 있을 때 전투 길이와 재도전이 늘어야 하는 최소 비율.

key-Package-id = ID
    .about = 모드가 이 패키지를 가리킬 때 쓰는 이름.
key-Package-version = 버전
    .about = 1.2.0 같은 시맨틱 버전.
key-Package-languages = 언어
    .about = 모든 이름과 설명에 있어야 하는 언어.
key-Package-depends = 필요한 패키지
    .about = 모드라면, 필요한 패키지와 그 버전 범위.
key-Package-placement_names = 배치 ID의 뜻
    .about = 패키징한 모드에서, 기반으로 삼은 전투마다 각 배치 ID가 가리키던 유닛, 진영, 열, 행. 패키징할 때 자동으로 적힙니다.
key-Package-source_language = 원문 언어
    .about = 언어를 적지 않은 글과 대사의 언어. 다른 언어는 이 언어에서 번역합니다.
key-Package-exclude = 제외할 파일
    .about = 콘텐츠가 아닌 파일과 폴더의 경로나 패턴.

key-Rules-max_allies = 최대 아군 수
    .about = 한 전투에 배치할 수 있는 아군의 수.
key-Rules-turn_limit = 턴 제한
    .about = 이 턴이 지나도 끝나지 않으면 패배입니다.
key-Rules-cost = 코스트
    .about = 플레이어가 카드를 쓸 때 내는 것.
key-Rules-density = 밀도
    .about = 그리드마다, 양 진영의 칸 수에 대한 유닛 수의 최소와 최대 비율.
key-Rules-sizes = 크기
    .about = 크기마다의 HP 배율과, 그 크기를 허용하는 그리드.
key-Rules-compressed = 압축 보스
    .about = 압축 보스의 HP 배율과, 이를 허용하는 그리드.
key-Rules-crit_factor = 치명타 배율
    .about = 치명타가 물리 피해에 곱하는 값.
key-Rules-block_factor = 막기 배율
    .about = 막기가 물리 피해에 곱하는 값.
key-Rules-idle_penalty = 대기 페널티
    .about = 계속 대기하는 유닛이 약해지는 정도.
key-Rules-row_collapse = 전선 붕괴
    .about = 특수 규칙인 전선 붕괴의 수치.
key-Rules-row_fortify_atk = 전선 강화 보너스
    .about = 적을 모두 치운 행에서 아군이 얻는 공격력.
key-Rules-cross_fire_damage = 교차 사격 보너스
    .about = 두 번째 공격자가 더 주는 피해.
key-Rules-slow_turns = 둔화 지대 속박
    .about = 둔화 지대가 유닛을 붙잡는 턴 수.
key-Rules-taunt_turns = 도발 지속
    .about = 스킬 연산 taunt가 이어지는 턴 수.
key-Rules-turn_seconds = 한 턴의 길이
    .about = 한 턴이 몇 초인지.
key-Rules-yin_yang = 음양 구간
    .about = 음양 게이지의 다섯 구간.
key-Rules-resonance = 공명
    .about = 공명 게이지가 가득 차면 얻는 것.
key-Rules-ethereal_shield = 무형의 방패
    .about = 무형의 방패 패시브의 수치.
key-Rules-soul_area_step = 깊이 1당 영혼 범위
    .about = 영혼 스킬의 깊이를 1 늘리는 데 드는 영혼 범위.
key-Rules-balance = 밸런스
    .about = 캐릭터를 검사하는 기준.

key-DensityBands-3 = 3×3
    .about = 3×3에서의 밀도 범위.
key-DensityBands-4 = 4×4
    .about = 4×4에서의 밀도 범위.
key-DensityBands-5 = 5×5
    .about = 5×5에서의 밀도 범위.

key-SizeRules-1x1 = 1×1
    .about = 한 칸.
key-SizeRules-2x1 = 2×1
    .about = 두 행.
key-SizeRules-1x2 = 1×2
    .about = 두 열.
key-SizeRules-2x2 = 2×2
    .about = 두 행, 두 열.
key-SizeRules-3x2 = 3×2
    .about = 세 행, 두 열.
key-SizeRules-2x3 = 2×3
    .about = 두 행, 세 열.

key-SizeRule-hp = HP
    .about = 유닛의 HP에 곱하는 값.
key-SizeRule-grids = 허용 그리드
    .about = 이 크기를 허용하는 그리드.

key-CostRules-start = 시작
    .about = 처음에 가진 코스트.
key-CostRules-per_turn = 매 턴
    .about = 턴이 끝날 때마다 더하는 코스트.
key-CostRules-max = 최대
    .about = 가질 수 있는 최대 코스트.

key-IdlePenalty-after = 약화 기준
    .about = 연속으로 몇 번 대기하면 약해지는지.
key-IdlePenalty-percent = 감소량
    .about = 잃는 공격력과 방어력의 비율.

key-RowCollapse-stun_turns = 기절
    .about = 들어선 아군이 기절하는 턴 수.
key-RowCollapse-damage_total = 누적 피해
    .about = 적어 두면, 그 행의 아군이 이보다 많은 HP를 잃어도 붕괴합니다.

key-GaugeZones-extreme_yin = 극음
    .about = 가장 낮은 구간.
key-GaugeZones-yin = 음
    .about = 두 번째 구간.
key-GaugeZones-harmony = 조화
    .about = 가운데 구간.
key-GaugeZones-yang = 양
    .about = 네 번째 구간.
key-GaugeZones-extreme_yang = 극양
    .about = 가장 높은 구간.

key-GaugeZone-up_to = 상한
    .about = 이 구간의 가장 높은 게이지 값.
key-GaugeZone-soul_cooldown = 영혼 쿨타임
    .about = 영혼 스킬의 주기에 더하는 비율.
key-GaugeZone-status_turns = 상태 이상 연장
    .about = 이 캐릭터가 거는 상태 이상에 더하는 턴 수.
key-GaugeZone-atk = 공격력
    .about = 공격력과 무기 피해에 더하는 비율.
key-GaugeZone-resonance = 턴당 공명
    .about = 턴이 끝날 때마다 얻는 공명.
key-GaugeZone-damage_dealt = 주는 피해
    .about = 주는 피해에 더하는 비율.
key-GaugeZone-damage_taken = 받는 피해
    .about = 받는 피해에 더하는 비율.

key-Resonance-full = 가득 차는 값
    .about = 이만큼 차면 게이지를 비우고 공명합니다.
key-Resonance-turns = 지속
    .about = 공명하는 턴 수.

key-EtherealShield-calm_seconds = 생성 시간
    .about = 맞지 않고 지나야 하는 시간.
key-EtherealShield-cooldown_seconds = 쿨타임
    .about = 한 번 막은 뒤에 지나야 하는 시간.

key-Balance-dps_band = DPS 범위
    .about = 캐릭터의 총 DPS의 최소와 최대.
key-Balance-fragile_hp = 취약 기준
    .about = HP가 이 이하인 캐릭터에게는 생존 패시브가 필요합니다.
key-Balance-color_distance = 대표 색 간격
    .about = 두 대표 색 사이의 최소 거리. Oklab 척도의 100분의 1 단위입니다.

key-Level-allow = 알리지 않음
key-Level-warn = 경고
key-Level-error = 오류

## Groups, units, and what it means that a key has no value, by their English.

form-notes-and-advanced = 메모와 고급 설정
form-look = 외형
form-figures = 능력치
form-behaviour = 행동
form-gifts = 특성
form-more-figures = 그 밖의 능력치
form-whom-the-steps-reach = 동작의 범위
form-whom-it-reaches = 카드의 범위
form-instead-of-an-amount = 수치 대신 피해 식
form-units-and-zones-as-on-the-board = 유닛과 지대(보드와 같음)
form-deployment-and-scripts = 배치와 스크립트
form-position = 위치
form-more = 더 보기
form-between-fights = 전투 사이
form-stages-as-on-the-map = 스테이지(지도와 같음)
form-over-many-battles = 여러 판
form-in-one-battle = 한 판
form-what-the-player-does = 플레이어의 행동
form-branches = 분기
form-other-moves = 그 밖의 동작
form-playtests = 플레이테스트
form-density-and-sizes = 밀도와 크기
form-combat = 전투
form-characters = 캐릭터
form-percent-hp = % HP
form-turns = 턴
form-seconds = 초
form-cells = 칸
form-cells-a-side = 칸(한 변)
form-curses = 개의 저주
form-frames = 프레임
form-m = m
form-m-a-frame = m/프레임
form-percent-attack = % 공격력
form-percent-damage = % 피해
form-idles = 회 대기
form-hp = HP
form-nothing = 없음
form-none = 없음
form-grey = 회색
form-as-everywhere = 공통값
form-any = 제한 없음
form-any-number = 제한 없음
form-all = 전부
form-all-in-range = 범위 안 전부
form-from-the-expression = 피해 식에 따름
form-its-targets = 공격 대상
form-itself = 자신
form-as-the-buff-says = 버프에 따름
form-its-next-one = 다음 인텐트
form-the-whole-battle = 전투 내내
form-as-the-rules-say = 규칙에 따름
form-when-the-field-is-clear = 적이 전멸하면
form-from-the-start = 처음부터
form-its-own = 원래 것
form-automatic = 자동
form-nobody = 없음
form-the-usual = 기본값
form-full = 가득
form-the-stand-ins = 대역
form-none-one-battle = 없음: 한 판만
form-any-share = 제한 없음
form-anything = 무엇이든
form-the-last = 마지막 턴

## Tables

table-units = 유닛
    .about = 그리드 위에 서는 것.
table-characters = 캐릭터
    .about = 무기, 영혼 스킬, 패시브, 음양 게이지를 가진 유닛.
table-weapons = 무기
    .about = 캐릭터의 첫 번째 인텐트.
table-souls = 영혼 스킬
    .about = 스스로 차오르는 스킬.
table-intents = 인텐트
    .about = 카운트가 다 되었을 때 유닛이 하는 행동.
table-cards = 카드
    .about = 턴이 시작하기 전에 플레이어가 코스트를 내고 아군에게 쓰는 것.
table-buffs = 버프
    .about = 한동안 이어지는 유닛의 변화.
table-attributes = 속성
    .about = 유닛이나 버프가 가질 수 있는 수치와, 그것이 일으키는 효과.
table-scripts = 스크립트
    .about = 전투 명령과, 유닛에 붙이는 블록.
table-commands = 게임 명령
    .about = 게임 쪽에서 처리하는 명령, 스킬 연산, 쿼리.
table-encounters = 전투
    .about = 마주 보는 두 그리드에서 벌이는 싸움 한 판.
table-formations = 진형
    .about = 이름을 붙여 둔 아군의 자리. 에디터에서 전투에 적용합니다.
table-unlocks = 해금
    .about = 캐릭터를 얻는 방법. 해금이 없는 캐릭터는 처음부터 쓸 수 있습니다.
table-items = 아이템
    .about = 플레이어가 사거나 받을 수 있는 것.
table-curses = 저주
    .about = 플레이어가 전투 전에 스스로 거는 불리한 조건.
table-campaigns = 캠페인
    .about = 한 파티가 차례로 지나는 스테이지. 한 번 지면 런이 끝납니다.
table-expectations = 기대 결과
    .about = 전투에서 나와야 하는 결과. 정해진 플레이로 한 판, 또는 가상 플레이어로 여러 판을 봅니다.
table-drills = 훈련
    .about = 차지 전투를 시험하는 작은 경기장.
table-charge_styles = 차지 스타일
    .about = 차지 전투의 수치. 판정 구간은 공격이 닿는 프레임을 기준으로 한 처음과 끝입니다.
table-translations = 대사 번역
    .about = 대사 한 줄의 다른 언어. 똑같은 말을 하는 모든 스크립트와 동작에 쓰입니다.
table-offers = 제안
    .about = 전투 사이의 결정. 드래프트, 상점, 이벤트, 휴식.
table-currencies = 재화
    .about = 값을 치르는 데 쓰는 것.
form-not-packaged = 패키징 전
form-the-first = 첫 번째
form-over-many-runs = 여러 런
form-levels = 레벨
form-the-same = 그대로
form-all-in-the-hand = 모두 손패
form-no = 아니요
form-not-a-relic = 유물 아님
form-with-a-script = 스크립트 사용
form-no-pick = 없음
form-what-it-gives = 주는 것대로
form-conditions-and-chance = 조건과 확률
