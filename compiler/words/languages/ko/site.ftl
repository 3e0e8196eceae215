## What the site's page says while the editor is not running. These take no arguments.

site-loading = halfgrid를 불러오는 중…
site-no-webgl = halfgrid는 WebGL로 화면을 그리는데, 이 브라우저에는 WebGL이 없거나 꺼져 있습니다. 설정에서 하드웨어 가속을 켜거나 다른 브라우저를 쓰세요.
site-not-loaded = halfgrid를 불러오지 못했습니다. 인터넷 연결을 확인하고 다시 시도하세요.
site-stopped = halfgrid가 자체 결함으로 멈췄습니다. 조금 전까지의 작업은 보관되어 있습니다.
site-try-again = 다시 시도
site-other-tab = halfgrid가 다른 탭에 열려 있습니다. 서로 덮어쓰지 않도록 한 번에 한 탭에서만 작업할 수 있습니다.
site-work-here = 이 탭에서 작업하기
