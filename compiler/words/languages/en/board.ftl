## model/board/edits

that-unit-is-no-longer = That unit is no longer on the board.
swap = Swap
replace = Replace
resize = Resize
not-moved-unit-would-leave = Not moved: “{ $unit }” would leave its grid.
move = Move
place = Place
nothing-was-added-there = Nothing was added: there is no room for “{ $unit }”.
units-no-longer-fitted-each = { $units } no longer fitted. Each went to the nearest free cell or, with none free, stays and is marked.
change-grid = Change the grid
paint-zone = Paint a zone
count-unit =
    { $count ->
        [one] 1 unit
       *[other] { $count } units
    }

## model/board/formations

formation-id-has-error = The formation “{ $id }” has an error, so it can't be applied.
apply-formation = Apply a formation
made-formation-name = Made the formation “{ $name }”.
save-formation = Save a formation

## model/board/state

this-fight-cant-be-read = This fight can't be read, so its board can't be changed.
select-unit-first = Select a unit first.
no-unit-can-be-rows = No unit can be { $rows }×{ $cols }.
cut = Cut
paste = Paste
nothing-was-pasted-clipboard-holds = Nothing was pasted: the clipboard holds no units copied from a board.
duplicate = Duplicate
remove = Remove
click-cell-first-or-press = Click a cell first, or press an arrow key.
pick-unit-in-palette-first = Pick a unit in the palette first.
not-resized = Not resized
not-moved = Not moved
not-placed = Not placed

## model/board/waves

fight-has-at-most-most = A fight has at most { $most } waves after its start.
new-wave-starts-as-copy = The new wave starts as a copy of the enemies before it.
add-wave = Add a wave
show-later-wave-first-start = Show a later wave first: the start can't be removed.
remove-wave = Remove a wave

## kit/field

col-front = { $col } front
col-back = { $col } back
enemy-cell-cell = enemy cell, { $cell }
ally-cell-cell = ally cell, { $cell }

## kit/threats

unit-would-lose-damage-hp = { $unit } would lose { $damage } HP in { $threat_turns } turns
unit-hp-of-most-hp = { $unit }, { $hp } of { $most } HP
unit-id-in-scripts = { $unit }, { $id } in scripts

## kit/token

leader-its-side-is-beaten = Leader: its side is beaten if it falls
shield-amount = Shield { $amount }
ethereal-shield-it-ignores-next = Ethereal shield: it ignores the next hit
resonating = Resonating
idle = idle
buff-until-turn-turn = { $buff } until turn { $turn }

## views/board/canvas

slot-one-of-players-party = A slot: one of the player's party stands here
arrives-with-wave-wave = Arrives with wave { $wave }
has-figures-of-its-own = Has figures of its own in this fight
core-of-name = Core of { $name }
its-core-cell-by-which = Its core cell, by which it is placed
resize-handle = Resize handle
unit-is-summoned-as-fight = { $unit } is summoned as the fight starts
core = core

## views/board/drag

wins-rate-range-on-column = Wins { $rate } ({ $range }) on column { $column }, row { $row }
no-win-rates-why = No win rates: { $why }
size-fits = { $size } fits

## views/board/inspector

unknown = unknown
no-win-rate = No win rate
win-rate-rate = Win rate { $rate }
find-winning-line = Find a winning line
expectation-fails-failures = An expectation fails: { $failures }
wave-wave = Wave { $wave }
it-comes-when-field = It comes when the field is clear, or on a turn if that is sooner.
on-turn = On turn
turn-of-wave = Turn of the wave
only-when-field-is-clear = Only when the field is clear
remove-this-wave = Remove this wave
this-fight = This fight
keep-allies-formation = Keep the allies' formation
name-of-formation = Name of the formation
keep = Keep
how-often-simulated-player-wins = How often a simulated player wins this fight alone, unhurt. The range in brackets holds the true rate 19 times in 20. These players are models, and have not been compared with people.

## views/board

board-this-fight-cant-be-read = This fight can't be read, so it has no board.
show-what-is-wrong = Show what is wrong

## views/board/palette

place-name = Place { $name }
hp-hp-attack-atk-defence = { $hp } HP, attack { $atk }, defence { $def }, speed { $speed }
id-drag-it-onto-grid = { $id }. Drag it onto a grid, or click it and then a cell.
no-hero-is-found = No hero is found.
no-enemy-is-found = No enemy is found.
find-unit = Find a unit
any-size = Any size
size-of-units = Size of units
any-tag = Any tag
tag-of-units = Tag of units
heroes = Heroes
palette-enemies = Enemies

## views/board/selected

figures = Figures
this-fight-only = This fight only
all-its-uses = All its uses
open-its-page = Open its page
in-this-fight = In this fight
more = More

## views/board/toolbar

about-click-cells-to-paint = { $about } Click cells to paint it, or to clear it.
formation = Formation
stand-allies-in-saved-formation = Stand the allies in a saved formation
all-threats = All threats
on-each-ally-damage-coming = On each ally, the damage coming in the next { $threat_turns } turns if nobody moves
start = Start
wave = Wave
add-enemies-that-arrive-later = Add enemies that arrive later
fewest-fit = the grid takes { $fewest }
fewest-or-most-fit = the grid takes { $fewest } or { $most }
fewest-to-most-fit = the grid takes { $fewest } to { $most }
density-its-band-on-this = They fill { $density }% of the cells. On this grid, { $low } to { $high }% plays well.
state-remove-number = { $state }: remove { $number }
state-add-number = { $state }: add { $number }
units-units-fit =
    { $units ->
        [one] 1 unit; { $fit }
       *[other] { $units } units; { $fit }
    }

## model/board/templates

special = Special
elite = Elite
ordinary = Ordinary
empty-slot = Empty slot
they-differ = they differ
elsewhere-figure = elsewhere { $figure }
own-figures-come-first = A figure that is set for this fight only comes first here.
size-multiplies-hp = HP grows with size: at { $size } it has { $hp } in this fight.
new-wave-comes-on-turn = The new wave comes on turn { $turn }, since the fight ends when the enemy's leader falls.
goals = Goals
change-goal = Change a goal
add-goal-about-unit = Protect, defeat or capture…
goal-open = Goal: { $goal }
goal-met = Met: { $goal }
goal-missed = Missed: { $goal }
build-of-name = { $name }'s build
starts-with-gauge-and-hp = { $name } starts with the gauge at { $gauge }, and { $hp } HP.
partys-relics-and-cards = The party's relics and cards
it-must-be-captured = It must be captured: the fight is lost if it falls
second-weapon-acts-in =
    { $turns ->
        [one] Second weapon: { $weapon }, in the next turn
       *[other] Second weapon: { $weapon }, in { $turns } turns
    }
soul-name = Soul skill: { $name }
level-level = Level { $level }
name-at-level = { $name } at level { $level }
