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
own-row = row
about-own-table = A table of this game's own, whose rows the game reads from the pack.
job-own-data = Own data
written-by-hand = Written by hand
column-text = Text
column-translated = Translated text
column-whole-number = Whole number
column-number = Number
column-switch = Yes or no
column-choice = Choice
column-colour = Colour
column-reference = Reference
column-list = List
column-group = Group
column-holds = It holds
column-least = Least, if any
column-most = Most, if any
only-whole-numbers = Only whole numbers
choices-with-commas = The choices, with commas between them
refers-to = Refers to
group-gets-columns-next = A group has columns of its own, which you add next.
list-of-them = A list of them
bound-is-no-number = “{ $typed }” is not a number.
choice-needs-words = Type at least one choice.
least-is-above-most = The least is above the most.
column-is-the-games = A mod can add columns to the game's table, but not change or remove them.
columns-are-by-hand = This table takes its columns from another schema. Add the column there, in the source.
rule-speaks-of-column = A rule that was written by hand speaks of this column. Change both in the source.
give-column-a-name = Give the column a name.
there-is-column-key = There is a column “{ $key }” already.
kind-is-by-hand = What it holds was written by hand, and stays as it is.
add-column-key = Add the column { $key }
change-column-key = Change the column { $key }
remove-column-key = Remove the column { $key }
new-column-of-table = New column in { $table }
add-a-column = Add a column
own-columns = Own columns
open-its-rows = Open its rows
every-row-has-name = Every row has a name, a description and tags too.
columns-stand-on-each-page = They stand on each one's page, under “Data for the game”.
count-values-are-deleted = Values that are deleted: { $count }.
count-values-misfit = Values that don't fit: { $count }. They stay, as errors to mend.
count-values-are-converted = Values that are converted: { $count }.
count-values-move = Values that go to the new name: { $count }.
no-row-changes = No row changes.
value-misfits = doesn't fit
make-own-tables-and-columns = Make these tables and columns, which the game lacks
export-ids-as-constants = Export the ids as constants
export-ids-for-language = Export ids for { $language }…
