### Each problem's headline and explanation. Their English is what `halfgrid explain` prints.

problem-syntax = 파일이 JSON이 아닙니다.
    .about = 주석과 마지막 쉼표는 괜찮지만, JSON5의 다른 문법은 안 됩니다. 둥근 따옴표, 전각 문장 부호, 병합 충돌 표시가 흔한 원인입니다.

problem-encoding = 파일의 인코딩을 읽을 수 없습니다.
    .about = 파일은 UTF-8이거나, BOM이 있는 UTF-16이어야 합니다. CP949 같은 옛 인코딩은 잘못 짐작하면 이름이 소리 없이 깨지므로 읽지 않습니다. UTF-8로 다시 저장하세요. 아예 읽을 수 없는 파일도 이 문제로 나옵니다.

problem-duplicate-key = 같은 키가 두 번 있습니다.
    .about = 다른 도구는 말없이 둘 중 하나만 남기고, 어느 쪽을 남길지도 도구마다 다릅니다. 하나를 지우세요.

problem-unknown-field = 알 수 없는 키입니다.
    .about = 철자가 틀린 키는 아무 효과 없이 넘어가 버리기 쉽습니다. 게임에 넘길 데이터는 extra에 넣으세요.

problem-schema = 값이 올바르지 않습니다.
    .about = 형식이 다르거나, 범위를 벗어났거나, 꼭 필요한 키가 없거나, 모르는 낱말입니다. 모든 키는 JSON 스키마에 설명되어 있습니다.

problem-duplicate-id = 같은 ID가 두 번 정의되었습니다.
    .about = 파일 순서로는 아무것도 정하지 않으므로 어느 쪽도 고를 수 없습니다. 유닛과 캐릭터는 ID를 함께 쓰고, 전투 안의 배치는 전투마다 따로 씁니다.

problem-unknown-reference = 없는 것을 가리킵니다.
    .about = 이 ID를 정의한 곳이 없습니다. 오류가 있는 정의도 있는 것으로 치므로, 그것을 쓰는 곳에는 이 문제가 나오지 않습니다.

problem-extends-cycle = 자기 자신을 상속합니다.
    .about = 상속이 돌고 돌면 값을 합치기 시작할 곳이 없습니다.

problem-out-of-bounds = 그리드를 벗어납니다.
    .about = 유닛이나 지대가 그리드 밖으로 나갑니다. 대형 유닛은 코어 칸에서 아래와 오른쪽으로 칸을 차지합니다.

problem-overlap = 두 유닛이 같은 칸을 차지합니다.
    .about = 대형 유닛은 코어 칸보다 넓게 차지합니다. 웨이브가 다른 유닛끼리는 겹쳐도 됩니다.

problem-size-not-allowed = 이 그리드에서 쓸 수 없는 크기입니다.
    .about = 2×2 유닛은 3×3을 거의 채우고 5×5에서는 작아 보입니다. 크기마다 허용하는 그리드는 rules.sizes에 있습니다. 3×3에서는 두 칸짜리 압축 보스를 쓰세요.

problem-size-mismatch = 이 유닛에 없는 크기입니다.
    .about = 유닛의 크기 목록은 그림과 밸런스를 맞춰 둔 크기입니다. 다른 크기로 놓거나 목록에 더하세요.

problem-empty-side = 한 진영에 유닛이 없습니다.
    .about = 전투가 시작하기도 전에 끝나 버립니다.

problem-weapon-not-allowed = 이 유닛은 다른 무기를 들 수 없습니다.
    .about = 모든 무기 장착(any_weapon) 패시브가 있는 캐릭터만 배치에서 무기를 바꿀 수 있습니다.

problem-formula = 수식을 읽을 수 없습니다.
    .about = 수식이나 피해 식에서 잘못된 글자에 밑줄이 그어집니다. 수식은 64겹, 10,000항까지 쓸 수 있습니다.

problem-script-syntax = 스크립트 줄을 읽을 수 없습니다.
    .about = 다른 줄에 문제가 있어도 줄마다 따로 검사합니다. *나 #을 전각으로 입력하지 않았는지 보세요.

problem-unknown-command = 알 수 없는 명령입니다.
    .about = 이 명령, 스킬 연산, 쿼리를 선언한 곳이 없습니다. 게임 고유의 명령은 게임 명령(commands) 표에 선언합니다.

problem-asset = 그림을 쓸 수 없습니다.
    .about = 그림은 패키지 안에 있어야 하고, 리눅스에서도 찾을 수 있도록 대소문자가 같아야 합니다. 크기는 64 MiB, 한 변 4096픽셀까지입니다.

problem-unsupported-format = 더 새로운 형식의 콘텐츠입니다.
    .about = 옛 halfgrid는 잘못 읽을 수 있어서 멈춥니다. halfgrid를 새 버전으로 바꾸세요.

problem-too-large = 입력이 한도를 넘습니다.
    .about = 파일은 64 MiB, 값의 중첩은 64겹, 상속은 64단계까지입니다. 상속받는 내용을 모두 합쳐도 64 MiB를 넘을 수 없습니다.

problem-missing-dependency = 모드에 필요한 패키지가 없습니다.
    .about = 패키지가 없거나, 버전이 맞지 않거나, 거꾸로 이 모드를 필요로 합니다. 에디터에서는 모드의 원본 게임을 고르고, 명령줄에서는 --base로 지정하세요.

problem-unlock-cycle = 해금 조건이 서로 맞물려 있습니다.
    .about = 서로를 해금해야만 얻는 캐릭터는 어느 플레이어도 가질 수 없습니다.

problem-charge-style = 차지 스타일의 수치가 서로 어긋납니다.
    .about = 단계와 위력은 점점 커져야 하고, 판정 구간에는 한 프레임 이상이 있어야 하며, 무적 시간은 드리프트보다 길 수 없습니다.

problem-density = 밀도가 범위를 벗어납니다.
    .about = 유닛이 너무 적으면 배치에 의미가 없고, 너무 많으면 움직일 자리가 없습니다. 대형 유닛도 하나로 셉니다. 범위는 rules.density에 있습니다. 웨이브는 아군과 합쳐 세고, 정해진 턴에 오는 웨이브는 아직 남아 있을지 모르는 앞의 적까지 합쳐 셉니다.

problem-too-many-allies = 아군이 너무 많습니다.
    .about = 한도는 rules.max_allies입니다. 적과 소환된 유닛은 세지 않습니다.

problem-never-holds = 실행 조건이 결코 맞지 않습니다.
    .about = 이 범위로는 조건이 맞을 때 대상이 없어서, 유닛이 언제까지나 대기합니다.

problem-card-cost = 낼 수 없는 코스트입니다.
    .about = 플레이어가 가질 수 있는 코스트보다 비쌉니다. 상한은 rules.cost.max입니다.

problem-unused = 아무 데서도 쓰지 않습니다.
    .about = 이름을 바꾸고 남은 것일 때가 많습니다. 전투나 캐릭터처럼 게임이 직접 찾는 것은 해당하지 않습니다. 대사를 고치면 그 번역도 쓰이지 않게 됩니다. 이 검사는 오류가 모두 없어진 뒤에 합니다.

problem-missing-translation = 번역이 빠졌습니다.
    .about = 필요한 언어는 package.languages에 있습니다. 글 하나만 적었거나 스크립트와 동작에 적은 대사는 첫 번째 언어로 칩니다. 에디터의 언어 페이지나 halfgrid export --names로 한눈에 볼 수 있습니다.

problem-never-acts = 이 자리에서는 한 번도 행동하지 못합니다.
    .about = 확실할 때만 알립니다. 전투에 카드, 배치, 슬롯, 웨이브, 스크립트가 없고, 무엇을 움직일 수 있는 유닛도 없을 때입니다.

problem-no-effect = 여기서는 아무 효과가 없습니다.
    .about = 받아 놓고 말없이 무시하는 키나 줄은 없습니다. 지우거나 효과가 있는 값으로 바꾸세요.

problem-unset-variable = 값을 정한 적 없는 변수를 읽습니다.
    .about = 대개는 철자가 틀린 것입니다.

problem-unhandled-timer = 타이머를 받는 블록이 없습니다.
    .about = 유닛의 타이머는 on_timer 블록을 발동하는 일만 합니다.

problem-never-fires = 결코 실행되지 않습니다.
    .about = 블록은 유닛에 붙인 스크립트에서만 발동하고, 블록 밖의 명령은 실행되는 스크립트에서만 돕니다.

problem-extra-argument = 명령의 인자가 너무 많습니다.
    .about = 글 속의 #은 다음 인자의 시작으로 읽습니다.

problem-dps-band = DPS가 범위를 벗어납니다.
    .about = 범위는 rules.balance.dps_band이고, 수치는 캐릭터 페이지나 halfgrid balance에서 볼 수 있습니다.

problem-fragile = HP가 낮은데 생존 패시브가 없습니다.
    .about = 보스의 한 방에 쓰러질 수 있습니다. 기준은 rules.balance.fragile_hp입니다.

problem-color-clash = 두 캐릭터의 대표 색이 너무 비슷합니다.
    .about = 플레이어는 색으로 캐릭터를 구별합니다. 최소 간격은 rules.balance.color_distance입니다.

problem-yin-yang-flow = 음양 값의 순서가 어긋납니다.
    .about = 음 무기는 게이지를 내리고 양 무기는 올립니다.

problem-unlock-unreachable = 이룰 수 없는 해금 조건입니다.
    .about = 그 유닛이 어느 전투에도 적으로 나오지 않거나, 포획할 수단이 없거나, 저주가 모자랍니다. 캠페인이 있는 프로젝트에서는 스테이지에 나오는 것만 칩니다.

problem-charge-window = 정밀 판정 구간이 분기의 구간을 벗어납니다.
    .about = 정밀하게 입력한 플레이어가 그 프레임에서는 오히려 실패합니다. 기본 수치에서는 −1 프레임이 그렇습니다.

problem-scan-distance = 드리프트가 스캔하기에 너무 짧습니다.
    .about = 드리프트 한 번으로는 마지막 부위를 드러낼 수 없습니다.

problem-patch-conflict = 두 패키지가 같은 값을 다르게 바꿉니다.
    .about = 나중에 읽는 쪽이 이기는데, 어느 제작자도 바라지 않은 결과일 수 있습니다. 한쪽이 다른 쪽에 의존하게 하거나 --mod의 순서를 정하세요.

problem-not-read = 파일 이름 때문에 읽지 않았습니다.
    .about = 윈도우는 확장자를 숨기므로 메모장의 units.json.txt가 units.json처럼 보입니다. .json, .jsonc, .hgs로 끝나는 파일만 콘텐츠입니다. 이름을 바꾸거나 package.exclude에 적으세요.

problem-broken-image = 그림 파일에 이미지가 없습니다.
    .about = 파일은 있지만 게임이 그릴 수 없습니다. 중간에 잘렸거나, PNG, JPEG, WebP가 아니거나, Git LFS가 없을 때 git이 남기는 작은 텍스트 파일입니다.

problem-former-id = 예전 ID로 적혀 있습니다.
    .about = 이름을 바꾸면 예전 ID가 former_ids에 남으므로, 모드나 동료의 브랜치처럼 예전 ID를 쓰는 곳도 계속 동작합니다. 편할 때 새 ID로 고치세요.

problem-party-unfit = 캠페인의 기본 파티가 출발하거나 싸울 수 없습니다.
    .about = 새 플레이어는 먼저 해금해야 하는 캐릭터와 출발할 수 없습니다. 슬롯에 맞는 파티원이 없는 전투에서는 대역이 대신 싸웁니다.

problem-removed-id = 출시한 ID가 사라졌고, 이어받는 항목도 없습니다.
    .about = 이 ID를 쓰는 세이브, 리플레이, 모드는 아무것도 찾지 못합니다. 대신할 항목이 있으면 그 항목의 former_ids에 이 ID를 넣으세요. 일부러 지웠다면 lints에서 이 코드를 낮추세요.

problem-breaks-save = 업데이트 때문에 플레이어의 세이브가 무언가를 잃습니다.
    .about = 새 버전에서 이어 하면 카드, 저주, 캐릭터를 잃거나 아예 이어 할 수 없습니다.

problem-breaks-mod = 업데이트 때문에 모드를 불러올 수 없거나 모드의 뜻이 달라집니다.
    .about = 출시한 버전에서는 불러와지는 모드입니다. 새 버전에서는 오류가 나거나, 모드가 쓴 이름이 다른 배치를 가리킵니다.

problem-update-effect = 잃는 것은 없지만 플레이어나 모드 제작자가 알아챌 변화입니다.
    .about = 전투가 처음부터 다시 시작되거나, 스테이지가 옮겨지거나, 업데이트가 바꾼 값을 모드가 덮어씁니다.

problem-stale-translation = 번역한 뒤에 원문이 바뀌었습니다.
    .about = 번역을 고치세요. 번역이 여전히 맞으면 고치기 단추를 눌러 확인하세요.

problem-unreadable = 시스템이 파일을 읽지 못하게 합니다.
    .about = 파일의 권한을 확인하고, 다른 프로그램이 열고 있으면 닫으세요. 콘텐츠가 아니면 package.exclude에 적으세요.
problem-unreachable = 도달할 수 없는 인텐트나 목표입니다.
    .about = 유닛은 인텐트 순서나 인텐트 변경 동작이 없으면 첫 인텐트만 씁니다. 포획 목표에는 포획 동작이 어딘가에 있어야 합니다.
problem-undeclared-currency = 정의되지 않은 재화입니다.
    .about = 철자가 틀린 재화는 받아도 쓸 데가 없습니다. 코인은 정의하지 않아도 됩니다.
