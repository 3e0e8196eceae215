## model/sheet/cells

no-noun-is-called-text = no { $noun } is called “{ $text }”
more-than-one-noun = more than one { $noun } is called “{ $text }”, so type its id
text-is-none-of-words = “{ $text }” is none of: { $words }
nothing-was-changed-row-column = Nothing was changed. { $row }, { $column }: { $why }.
line-is-changed-where = a line is changed where it is said
text-is-neither-yes-nor = “{ $text }” is neither yes nor no

## model/sheet/layout

name-line = { $name }: a line

## kit/form/choices

none-ticked-absent = none ticked: { $absent }
open-shown = Open { $shown }
choose = Choose…
name-kind = { $name } kind

## kit/form/controls

click-to-give-it-value = Click to give it a value
choose-image-button = Choose an image…
or-drop-one-on-window = or drop one on the window

## kit/form/lists

add = Add
add-to-name = Add to { $name }
remove-name = Remove { $name }
this-hinders-one-who-does = This hinders the one who does it. If it is meant for the other side, set “To” to “Its targets”.
move-name = Move { $name }
type-to-add = type to add
more-are-added-on-board = More are added on the Board.
not-added-typed-is-already = Not added: “{ $typed }” is already there.

## kit/form/origin

none = none
default = default
from-parent = from { $parent }
patched = patched
patched-base-has-base = patched; the base has { $base }
reset-name = Reset { $name }
revert-name = Revert { $name }

## kit/form/range

reach-column-col-row-row = Reach column { $col }, row { $row }
click-to-reach-this-far = Click to reach this far

## kit/form/rows

title-has-problem = { $title } (has a problem)
title-set-set = { $title } ({ $set } filled in)

## kit/form/text

lowest-and-highest-value-over = The lowest and the highest value, over the units that use it, before defence
not-changed-box-was-left = Not changed: the box was left empty.
number-or-formula-such = A number, or a formula such as Attack × 1.5 or atk*1.5
pick-name = Pick { $name }
not-changed-typed-is-not = Not changed: “{ $typed }” is not JSON. Text needs double quotes around it.

## views/table/grid

sort-by-label = Sort by { $label }
click-to-sort = Click to sort
type-in-cells = Type in cells
cell-being-typed-in = Cell being typed in
copy = Copy
fill-down = Fill down
raise-by-10 = Raise by 10%
lower-by-10 = Lower by 10%
reset = Reset
cells = Cells

## views/table

names-descriptions-and-spoken-lines = Names, descriptions and spoken lines are translated here. Nothing has a name yet.
make-first-noun = Make the first { $noun }
filter-rows = Filter the rows
columns = Columns
only-what-is-missing = Only what is missing
add-language = Add a language
languages-are-listed-in-settings = Languages are listed in the settings
import-button = Import…
export = Export…
type-over-selection-to-fill = Type over a selection to fill it, or type +5 or +10% to raise it. Copy and paste work with Excel.
count-row =
    { $count ->
        [one] 1 row
       *[other] { $count } rows
    }

## views/table/work

select-cell-and-some-below = Select a cell and some below it first.
nothing-was-copied-error = Nothing was copied: { $error }.
nothing-was-pasted-error = Nothing was pasted: { $error }.
nothing-was-pasted-height-rows = Nothing was pasted: { $height } rows of { $width } don't fit from this cell.
clear-cells = Clear cells
