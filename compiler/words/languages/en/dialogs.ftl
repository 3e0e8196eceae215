## model/dialog

choose-new-game = Choose an empty folder for the new game
choose-projects-folder = Choose a project's folder
choose-game-that-mod-builds = Choose the game that the mod builds on
choose-new-mod = Choose an empty folder for the new mod
choose-image = Choose an image
choose-replay = Choose a replay
choose-playtest-log = Choose a playtest log
choose-sheet-to-import = Choose a sheet to import
export-all-tables-as-workbook = Export all tables as a workbook
export-names-and-lines = Export names and lines for translation
package-project-as-zip = Package the project as a zip

## views/dialogs/conflicts

whole-noun = the whole { $noun }
line-line = Line { $line }
whole-file = The whole file
removed = (removed)
was-base = was { $base }
mine = Mine
on-disk = On disk
use-what-i-chose = Use what I chose
keep-all-mine = Keep all mine
take-all-from-disk = Take all from disk
changed-here-and-on-disk = Changed here and on disk
file-changed-on-disk-while = { $file } changed on disk while you were editing it. Choose what to keep where you both changed the same thing. All other changes, yours and theirs, are kept.

## views/dialogs/definitions

line-as-it-is-said = The line, as it is said
name = Name
name-in-language = Name in { $language }
its-id-will-be-id = Its id will be { $id }
scripts-and-games-code-know = Scripts and the game's code know it by its id.
id = Id
boss = Boss
make-new-one = Make a new one
create = Create
character = Character
character-that-has-unlock-already = A character that has an unlock already is not offered: change that unlock instead.
duplicate-name = Duplicate { $name }
ask-delete = Delete { $name }?
delete = Delete
nothing-uses-it = Nothing uses it.
use-instead = Use instead
nothing-those-will-have-errors = Nothing: those will have errors
change-id-of-name = Change the id of { $name }
change = Change
new-id-everything-that-refers = New id. Everything that refers to it will follow.

## views/dialogs/explanation

about-code = About “{ $code }”
close = Close

## views/dialogs/finder

go-to-anything = Go to anything
name-id-or-file = Name, id or file
find-command = Find a command
run = Run
command = Command

## views/dialogs/import

values-would-change = { $values } would change.
what = What
where = Where
now = Now
from-sheet = From the sheet
import-file = Import { $file }
import = Import
where-project-has-changed-value = Where the project has changed a value since the export, take the sheet's
name-new-noun = { $name } (a new { $noun })

## views/dialogs/picker

up-one-folder = Up one folder
write = Write
open = Open
folder-one-that-does-not = Folder. One that does not exist yet is made.
games-folder-pack-or-zip = The game's folder, pack or zip
folder = Folder
file-one-that-is-there = File. One that is there already is replaced.
folder-cant-be-listed-error = { $folder } can't be listed: { $error }.
use-systems-picker = Use the system's picker…
project = a project

## views/dialogs/sheet

name-copy = { $name } copy

## views/dialogs/work

discard = Discard
save-your-work = Save your work?
there-are-unsaved-edits = There are unsaved edits in { $files }:
restore = Restore
ask-restore = Restore unsaved work?
editor-stopped-with-unsaved-edits = The editor stopped with unsaved edits in { $files }.
choose-zip-or-file = Choose a zip or a content file
game-of-its-own = A game of its own
mod-of-games = A mod of { $games }
mod-of-another-game = A mod of another game…
ask-build-on = Is this project a mod of that game?
build-on-about = “{ $project }” will be checked as a mod of { $games }. You can change that again at the foot of the window.
build-on-it = Build on it
it-is-meant = It is meant…
it-is-meant-about = Say why, and this is no longer reported here.
why-is-it-meant = Why is { $name } meant to be so?
reason-for-colleagues = The reason, for whoever meets it next
give-a-reason = Give a reason first.
these-go-with-it = These are about it, and go with it:
these-use-it = These use it:
it-would-have-error = { $place } would have an error: { $what }
