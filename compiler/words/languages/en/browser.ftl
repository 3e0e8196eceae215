## The editor in a browser

menu-download-pack = Download the Pack
menu-download-replay = Download the Replay
menu-download-zip = Download the Project as a Zip
download-replay = Download the replay
send-it-to-designer = Send it to the designer, who can watch your battle in the editor.
start-again = Start again
link-leads-to-no-battle = This link leads to no battle: { $why }.
seed-is-no-number = its seed “{ $seed }” is not a whole number
drop-mod-to-check = To check a mod, drop its zip, its folder or one file here, or click to choose
nothing-leaves-your-machine = Nothing leaves your machine. Your work is kept in this browser: download it to keep it for good.
kept-in-browser = Kept in this browser
remove-project = Remove from this browser
remove-project-about = “{ $name }” will be gone for good, unless you have downloaded it.
removed-project = Removed { $name }.
project-cant-be-removed = The project can't be removed: { $error }.
checked-alone = Checked { $project } as a game of its own.
checked-against = Checked { $project } against { $games }.
now-drop-a-mod = The next mod that you drop is checked against { $game }.
no-mod-open-project-first = { $file } is not a mod. To use it in a project, open the project first.
nothing-to-open = There is no file in that.
answer-first = Answer the open question first.
too-much-was-dropped = Not opened: that is more than 50,000 files or 256 MiB. Choose only the mod's own folder.
browser-cant-keep = This browser can't keep your work: its storage is full or turned off ({ $why }). Download the project as a zip from the File menu before you close the tab.
font-was-not-loaded = The Korean font could not be loaded ({ $why }), so the browser's own is used.
worker-stopped = the work in the background stopped: { $why }
