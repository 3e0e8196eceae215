## kit/dps

damage-per-second = Damage per second
weapon-then-soul-skill-frame = Weapon, then soul skill. The frame is the band, { $low } to { $high }.
high = high
low = low

## kit/entry

not-changed-why = Not changed: { $why }.

## kit/gauge

start-gauge = start { $gauge }
with-yin = with yin
with-yang = with yang

## kit/picker

type-to-find = Type to find
there-is-nothing-to-choose = There is nothing to choose.
make-new-noun = Make a new { $noun }
make-noun-name = Make the { $noun } “{ $name }”

## kit/players

party-member-seat-name = Party member { $seat }: { $name }
add-to-party = Add to the party
leave-last-one-behind = Leave the last one behind
back-to-usual-party = Back to the usual party
you-are-trying-this-party = You are trying this party. No file changes.
click-face-to-try-someone = Click a face to try someone else.

## kit/reorder

drag-to-reorder = Drag to reorder

## kit/sprites

file-cant-be-shown-error = { $file } can't be shown: { $error }.

## views/campaign

player-chooses = The player chooses
drawn-by-lot = Drawn by lot
rest = Rest
fight = Fight
share-of-runs-get-here = { $share }% of runs get here
character-is-earned-here = { $character } is earned here
waves-waves = { $waves } waves
move-stage-stage = Move stage { $stage }
change-stage-stage = Change stage { $stage }
add-fight = Add a fight
add-choice = Add a choice
add-draw = Add a draw
add-rest = Add a rest
clear-rate = Clear rate …
cleared-in-rate-of-runs = Cleared in { $rate }% of runs
of-runs-simulated-runs = Of { $runs } simulated runs with no curse. The figure under a board is how often that fight is won within a run, with its wounds.
unlocks = Unlocks
not-in-most-runs-runs = not in { $most_runs } runs
after-about-runs = after about { $runs } ({ $players } players took { $fewest } to { $most })
this-campaign-cant-be-read = This campaign can't be read. Its Details say why.
stage-stage = Stage { $stage }
done = Done
remove-stage = Remove the stage
curses-on-offer = Curses on offer
count-run =
    { $count ->
        [one] 1 run
       *[other] { $count } runs
    }
heals-share-hp = Heals { $share }% HP.
heals-share-hp-and-revives = Heals { $share }% HP, and revives the fallen.

## views/content_list

fold-name = Fold { $name }
has-problem = has a problem
unsaved = unsaved
search = Search
filter-by-tag = Filter by tag
tagged-tag = Tagged { $tag }
names-in = Names in
nothing-has-that-name = Nothing has that name.

## views/content_list/rows

files-that-cant-be-read = Files that can't be read
job-project = Project
job-drills = Drills
job-scripts = Scripts
job-progress = Progress
job-abilities = Abilities
job-cast = Cast
job-fights = Fights

## views/definition/about

unlock = Unlock
change-unlock = Change the unlock
players-have-this-character-from = Players have this character from the start.
make-it-something-to-earn = Make it something to earn
yin-and-yang = Yin and yang
used-by = Used by
and-number-more = and { $number } more
about-table = About { $table }
this-one-is-id = This one is “{ $id }” in { $file }.

## views/definition

portrait = Portrait
click-to-choose-image = Click to choose an image, or drop one on the window
this-character-is-also-earned = This character is also earned by { $goals }. Whichever comes first is enough.
it-fails-failures = It fails: { $failures }
it-has-not-been-judged = It has not been judged yet.
it-holds = It holds.

## views/difficulty

rate-and-expectation-fails = { $rate }, not as expected
label-has-no-win-rate = { $label } has no win rate: { $why }.
how-often-each-fight = How often each fight is won is charted here. There are no fights yet.
make-fight = Make a fight
how-often-each-fight-is-won = How often each fight is won by the player
frame-is-band-that-expectation = A frame is the band that an expectation asks for. A ring is the rate before your changes.

## views/failures

save-my-work = Save my work
copy-this-message = Copy this message
try-again = Try again
dismiss = Dismiss

## views/gallery

every-fight-shows-here = Every fight shows here as a small board. There are none yet.
find-fight = Find a fight

## views/header

go-back = Go back
go-forward = Go forward
this-is-base-games-what = This is the base game's. What you change is kept in your mod, as a patch.

## views/problems

explain-code = Explain { $code }
fix-replacement = Fix: { $replacement }
fight-expectation-expectation = { $fight } › expectation { $expectation }
problems = Problems
expectations-cant-be-run-why = The expectations can't be run: { $why }.
there-are-none = There are none.
hide-problems = Hide the problems

## views/roster

hp-hp-speed-speed = { $hp } HP, speed { $speed }
by-goal = By { $goal }
there-from-start = There from the start
characters-that-players-can-take = The characters that players can take are compared here. There are none yet.
make-character = Make a character

## views/source

this-file-is-gone = This file is gone.
this-file-is-over-2 = This file is over 2 MiB, which is too long to show here. Its definitions still open as forms.
script-text = Script text
file-text = File text
add-block = Add a block
blocks-run-for-unit = Blocks run for a unit that has this as its script.
what-it-does = What it does
nothing-yet-add-block = Nothing yet. Add a block, and type inside it: what can come next is offered as you type.
nothing-yet = Nothing yet.
file-read-only = { $file } (read-only)

## views/start

or-drop-projects-folder-here = Or drop a project's folder, a zip or one file here
make-fights-on-two-facing = Make fights on two facing grids, and see at once whether they are fair.
open-sample = Open the sample
whole-chapter-of-korean-neon = A whole chapter of Korean neon folklore to take apart.
new-game = New game
one-small-fight-to-grow = One small fight to grow your own game from.
new-mod = New mod
add-to-game-or-change = Add to a game, or change it, and leave its files alone.
start-open-project = Open a project
game-or-mod = A game or a mod that is already on this machine.
recent = Recent

## views/status_bar

no-problems = No problems
show-or-hide-list = Show or hide the list of problems
all-saved = All saved
files-unsaved = { $files } unsaved
click-to-save = Click to save:
unmet-failing-expectations =
    { $unmet ->
        [one] 1 failing expectation
       *[other] { $unmet } failing expectations
    }
warnings-warnings =
    { $warnings ->
        [one] 1 warning
       *[other] { $warnings } warnings
    }
errors-errors =
    { $errors ->
        [one] 1 error
       *[other] { $errors } errors
    }

## views/unlock_map

all-of-these = All of these
any-of-these = Any of these
goal-have-of-need = { $goal }: { $have } of { $need }
unlocked = unlocked
locked-share = locked, { $share }%
change-unlock-id = Change the unlock { $id }
kills-of-unit = Kills of { $unit }
captures-of-unit = Captures of { $unit }
bought-item = Bought { $item }
cleared-with-curses = Cleared with curses
opened-curse = Opened { $curse }
pretend-progress = Pretend progress
make-up-player-and-see = Make up a player, and see what they would have earned. No file changes.
how-each-character-is-earned = How each character is earned shows here. So far, players have them all from the start.
make-unlock = Make an unlock
no-map-why = No map: { $why }.

## kit/code_box

tab-takes-it = Tab takes it.

## views/settings

editors-language = The editor's language
how-problems-are-reported = How problems are reported
rules-of-game = Rules of the game
this-project = This project
fix-all = Apply the safe fixes
copy-report = Copy report
copy-report-about = Copies the problems as text, for a forum post or a message.
share-go-here = { $share }% go here
add-draft = Add a draft
add-shop = Add a shop
add-event = Add an event
add-option-that-gives = Add an option that gives:
playtests = Playtests
about-playtests = Send testers a link, and add the files that they send back. This page sets their play beside the simulated players.
add-testers-files = Add files…
add-testers-folder = Add a folder…
choose-testers-files = Choose testers' files, or a zip of them
choose-testers-folder = Choose the folder of testers' files
fit-a-player = Fit a player
put-files-away = Put the files away
reading-playtests = Going through the testers' play
fitting-player = Fitting a player to the testers
keep-this-player = Keep this player
kept-player-id = The player “{ $id }” can now be chosen wherever a simulated player is.
too-many-testers-files = The files are larger than 256 MiB in all. Read them with the command line.
no-testers-file-there = There is no tester's file there.
about-own-player = A simulated player of this game's own.
