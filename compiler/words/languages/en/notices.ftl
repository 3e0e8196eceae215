## app/editor

last-command = The last command
changes-on-disk-wont = Changes on disk won't be noticed until you save: { $error }.

## app/guard

menu-bar = The menu bar
list-of-failures = The list of failures
status-bar = The status bar
content-list = The content list
this-page = This page
panel-on-right = The panel on the right
list-of-problems = The list of problems
dialog = A dialog
what-stopped-because-of-fault = { $what } stopped because of a fault in halfgrid: { $said }. Your work is still here.
part-cant-be-shown-message = { $part } can't be shown. The message at the top of the window says why.

## app/layout

there-is-no-noun-id = There is no { $noun } “{ $id }” now.

## model/document/text

take-from-disk = Take from disk

## model/edit

also-made-things = Also made { $things }.
setting = a setting
value = a value
that-problem-is-already-gone = That problem is already gone.
fix-problem = Fix a problem
change-field = Change { $field }
type = Type
create-name = Create { $name }
delete-name = Delete { $name }

## model/founding

no-project-was-made = No project was made in { $folder }: { $why }.
that-is-no-game-error = That is no game: { $error }.
that-is-no-game-choose = That is no game. Choose a game's folder, its pack or its zip.

## model/fresh

new-noun = New { $noun }
noun-name = the { $noun } “{ $name }”
name-s-weapon = { $name }’s weapon
new-hero = New hero
new-enemy = New enemy
boss-of-fight = Boss of { $fight }

## model/heat


## model/job

halfgrid-has-fault-said = halfgrid has a fault ({ $said })

## model/keepsake

backup-of-earlier-unsaved-work = The backup of earlier unsaved work can't be read: { $error }.
where-you-were-last-time = Where you were last time can't be read: { $error }.
unsaved-work-cant-be-backed = Unsaved work can't be backed up, so save often: { $error }.
where-you-are-cant = Where you are can't be remembered: { $error }.
old-backup-cant-be-removed = An old backup can't be removed, and will be offered again: { $error }.

## model/number

box-was-left-empty = the box was left empty
typed-is-not-number = “{ $typed }” is not a number
typed-is-not-whole-number = { $typed } is not a whole number
typed-is-below-least-least = { $typed } is below the least, { $least }
typed-is-above-most-most = { $typed } is above the most, { $most }

## model/picks

systems-picker-gave-nothing-if = The system's picker gave nothing. If it did not open, choose the place here.
files-name-must-end = The file's name must end in .{ $extension }.
drop-projects-folder-png-jpeg = Drop a project's folder, a PNG, JPEG or WebP image, a sheet, a replay or a playtest log.

## model/place

board = Board
preview = Preview
drill = Drill
map = Map
script = Script
details = Details
text = Text

## model/project/commands

drill-cant-be-played-why = The drill can't be played: { $why }.
nothing-is-left-of-name = Nothing is left of “{ $name }”: the text is already so.
undid-name = Undid: { $name }
redid-name = Redid: { $name }
open-fights-board-first = Open a fight's Board first.
found-winning-line-press-play = Found a winning line. Press Play to watch it.
no-winning-line-exists = No winning line exists for this seed.
search-halted = No line can be sought: { $halt }.
no-winning-line-was-found = No winning line was found, though one may exist.
no-line-can-be-sought = No line can be sought: { $why }.

## model/project/exchange

name-cant-be-written-error = { $name } can't be written: { $error }.
nothing-was-written-why = Nothing was written: { $why }.
nothing-was-imported-why = Nothing was imported: { $why }.
sheet-has-problems = the sheet has { $problems }
imported-values = Imported { $values }.
import-sheet = Import a sheet
it-is-not-png-jpeg = it is not a PNG, JPEG or WebP image
drop-image-on-unit = Drop an image on a unit, or open or select the unit first.
file-cant-be-used-why = { $file } can't be used: { $why }.
art-of-unit-is-now = The art of { $unit } is now { $name }.
count-value =
    { $count ->
        [one] 1 value
       *[other] { $count } values
    }
count-problem =
    { $count ->
        [one] 1 problem
       *[other] { $count } problems
    }
content-has-errors = the content has errors
wrote-file = Wrote { $file }
built-file = Built { $file }
no-pack-was-built-why = No pack was built: { $why }.
done-with-your-unsaved-edits = { $done }, with your unsaved edits in it.

## model/project/files

change-on-disk-was-not = A change on disk was not taken in: { $error }.
merged-in-files = Merged changes from disk with your edits in { $files }.
reloaded-files-from-disk = Reloaded { $files } from disk.
merged-changes-from-disk = Merged changes from disk with your edits.
not-saved-why-your-edits = Not saved: { $why }. Your edits are still here.
not-saved-yet-some-values = Not saved yet: some values were changed on disk too.
everything-is-saved = Everything is saved.
saved-files = Saved { $files }.
saved-files-merged-with-changes = Saved { $files }, merged with changes from disk.
restore-unsaved-work = Restore unsaved work
restored-unsaved-edits-in-files = Restored unsaved edits in { $files }.
count-file =
    { $count ->
        [one] 1 file
       *[other] { $count } files
    }

## model/project/runs

it-lists-plays-but-names = it lists plays, but names no fight and no seed
it-is-not-replay-error = it is not a replay ({ $error })
file-was-not-opened-why = { $file } was not opened: { $why }.
this-project-has-no-fight = this project has no fight “{ $id }”
opened-replay-press-play = Opened the replay. Press Play to watch it.
no-battle-has-been-previewed = No battle has been previewed.
fight-outcome-with-seed-seed = { $fight }: { $outcome } with seed { $seed }
saved-file = Saved { $file }.
runs-no-drill-is-open = No drill is open.
log = The log
name-cant-be-read-error = { $name } can't be read: { $error }.
name-cant-be-read = { $name } can't be read at { $error }.
line-line-of-name = Line { $line } of { $name } is half-written, and was skipped.
outcome-open = open

## model/project/state

looking-for-winning-line = Looking for a winning line…
playing-campaign = Playing the campaign…
playing-battles = Playing battles…
checking-expectations = Checking expectations…

## model/root

recent-projects-cant-be-read = The recent projects can't be read: { $error }.
not-opened-error = Not opened: { $error }.
recent-projects-cant-be-kept = The recent projects can't be kept: { $error }.
your-choice-of-language-cant = Your choice of language can't be kept: { $error }.
your-choice-of-language-cant-be-read = Your choice of language can't be read: { $error }.

## report/explanation

good-example = Good:
bad-example = Bad:
error = An error.
error-that-lints-and-allow = An error that `lints` and `allow` can lower.
warning = A warning.
copied-report = Copied the report.
no-sure-fix = No fix is safe to apply unseen. Look at each problem in the list.
fixed-problems = Fixed { $problems }.
quote-is-never-closed = the quote that opens a cell on line { $line } is never closed
too-many-windows = too many windows have this project open
stale-text = Out of date: { $text }
folder-is-no-project = { $folder } is not a project: it has no halfgrid.json. “New game” and “New mod” make one
pack-is-stripped = { $file } was built for playing only, so nothing can build on it. Ask its makers for a pack for modders
pack-holds-its-game = { $file } is a mod's pack, which holds the game “{ $package }” again. Use the mod's folder or zip
advice-missing-dependency = Choose its game at the foot of the window, or change what it needs in the settings.
advice-missing-translation = Fill it in on the Languages page.
advice-unused = Use it, delete it, or say that it is meant.
advice-density = The board says how many units fit. Add or remove some, or say that it is meant.
advice-dps-band = The Roster page shows every character's figures.
advice-fragile = Give it more HP, or a passive that keeps it alive.
advice-never-acts = Move it, or have its intent move when it has nobody to hit.
advice-card-cost = Lower the cost, or raise the most that a player can have, in the settings.
advice-unlock-cycle = Give one of them another way to be earned.
advice-size = Give it another size, or change the grid or the sizes that the unit may have.
advice-out-of-bounds = Move it, or use a larger grid.
remedy-time-wave = Bring it on turn { $turn }
remedy-plain-fight = Make it a plain fight
remedy-slots = Make the allies' places slots
remedy-leave-party = Take them out of the party
new-game-hero = Hero
new-game-sword = Sword
