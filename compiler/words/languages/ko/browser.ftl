## The editor in a browser

menu-download-pack = 팩 내려받기
menu-download-replay = 리플레이 내려받기
menu-download-zip = 프로젝트를 ZIP으로 내려받기
download-replay = 리플레이 내려받기
send-it-to-designer = 기획자에게 보내면 에디터에서 이 전투를 그대로 볼 수 있습니다.
start-again = 처음부터
link-leads-to-no-battle = 이 링크로는 전투를 열 수 없습니다: { $why }.
seed-is-no-number = 시드 “{ $seed }”{ PARTICLE($seed, "이/가") } 정수가 아닙니다
drop-mod-to-check = 모드를 검사하려면 ZIP, 폴더, 파일 하나를 여기에 끌어다 놓거나 클릭해서 고르세요
nothing-leaves-your-machine = 어떤 파일도 밖으로 보내지 않습니다. 작업은 이 브라우저에 보관되니, 오래 간직하려면 내려받으세요.
kept-in-browser = 이 브라우저에 보관된 프로젝트
remove-project = 이 브라우저에서 지우기
remove-project-about = 내려받아 두지 않았다면 “{ $name }”{ PARTICLE($name, "은/는") } 되살릴 수 없습니다.
removed-project = { $name }{ PARTICLE($name, "을/를") } 지웠습니다.
project-cant-be-removed = 프로젝트를 지울 수 없습니다: { $error }.
checked-alone = { $project }{ PARTICLE($project, "을/를") } 독립된 게임으로 검사했습니다.
checked-against = { $games } 기준으로 { $project }{ PARTICLE($project, "을/를") } 검사했습니다.
now-drop-a-mod = 다음에 끌어다 놓는 모드는 { $game } 기준으로 검사합니다.
no-mod-open-project-first = { $file }{ PARTICLE($file, "은/는") } 모드가 아닙니다. 프로젝트에서 쓰려면 먼저 프로젝트를 여세요.
nothing-to-open = 그 안에는 파일이 없습니다.
answer-first = 열려 있는 질문에 먼저 답하세요.
too-much-was-dropped = 열지 못했습니다: 파일이 50,000개 또는 256 MiB를 넘습니다. 모드 폴더만 고르세요.
browser-cant-keep = 브라우저 저장 공간이 가득 찼거나 꺼져 있어 작업을 보관할 수 없습니다({ $why }). 탭을 닫기 전에 파일 메뉴에서 프로젝트를 ZIP으로 내려받으세요.
font-was-not-loaded = 한글 글꼴을 불러오지 못해({ $why }) 브라우저의 글꼴을 씁니다.
worker-stopped = 백그라운드 작업이 멈췄습니다: { $why }
