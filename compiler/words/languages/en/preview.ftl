## model/drill

it-cant-be-read = it can't be read
its-style-cant-be-read = its style can't be read
no-drill-is-open = no drill is open

## model/journey

since-edit-stage-stage-goes = Since an edit, stage { $stage } goes another way: { $error }.

## model/preview

no-battle-is-in-preview = No battle is in the preview.
there-is-no-battle = There is no battle to hand over.
not-played-why = Not played: { $why }.
no-preview-why = No preview: { $why }.

## views/drill/arena

armour-armor = armour { $armor }
groggy = groggy
part-exposed = { $part } exposed
signal-branch = Signal: { $branch }
what-in-left-frames-reach = { $what }, in { $left } frames; reach { $reach } m
charge-stage-stage = charge stage { $stage }
drifting = drifting
aiming = aiming
in-air = in the air
hitstop = hitstop
shots-shots =
    { $shots ->
        [one] 1 shot
       *[other] { $shots } shots
    }
orbs-orbs =
    { $orbs ->
        [one] 1 orb
       *[other] { $orbs } orbs
    }

## views/drill/inspector

ok = ok
not-ok = not ok
missing = missing
keys-for-playing-live = Keys for playing live
this-run = This run
keep-inputs = Keep inputs
keep-as-log = Keep as a log
chart-logs = Chart logs…
up-to-this-frame = Up to this frame
playtest-figures = Playtest figures
at-least-threshold = at least { $threshold }
at-most-threshold = at most { $threshold }

## views/drill

stop = Stop
play-live = Play live
slow-motion = Slow motion
frame = frame
attack-number = Attack { $number }
input-that-click-places = Input that a click places
click-places-input = Click places: { $input }

## views/drill/sweep

answers-signal = Answers the signal
answers-it-precisely = Answers it precisely
defends-with-wrong-branch = Defends, with the wrong branch
defends-precisely-with-wrong-branch = Defends precisely, with the wrong branch
avoids-blow = Avoids the blow
branches-but-is-hit = Branches, but is hit
is-hit = Is hit

## views/drill/timeline

frames-from-blow = Frames from the blow
charge-stages = Charge stages
stage-stage-at-frame = Stage { $stage } at { $frame }
stage-of-charge = Stage { $stage }
window-from-to-until = { $window }: { $from } to { $until }
first-frame-of-name = First frame of { $name }
last-frame-of-name = Last frame of { $name }
your-inputs-click = Your inputs (click)
input-lane = Input lane
what-if-input = What if: { $input }
input-on-frames-first = { $input } on frames { $first } to { $last }: { $fate }
window-precise = precise
window-chain = chain
window-instant = instant

## views/preview/console

command-or-skill-line = A command or skill line

## views/preview/hand

deploy = Deploy
before-first-turn-ally-may = Before the first turn, an ally may stand elsewhere for nothing.
card-battle-is-over = battle is over
lack-cost-short = { $lack } cost short
played-this-turn = played this turn
cost-cost = Cost { $cost }
this-fight-has-no-cards = This fight has no cards.
click-card = Click a card.
click-ally-with-ring = Click an ally with a ring.
click-cell-with-ring = Click a cell with a ring.
there-is-nowhere-to-go = there is nowhere to go
it-cant-be-played = It can't be played on that ally: { $why }.
card-cannot-be-played = It can't be played: { $why }.

## views/preview/journey

state-fallen = fallen
unhurt = unhurt
curse-curse = Curse: { $curse }
stage-stage-of-stages = Stage { $stage } of { $stages }
choose-fight = choose a fight
click-fight-to-enter-it = click the fight to enter it
stage-rest = { $stage }: a rest
campaign-is-cleared = The campaign is cleared.
run-ended-at-stage-stage = The run ended at stage { $stage }.
start-new-run = Start a new run
campaign-this-run = This run
no-fight-has-been-fought = No fight has been fought yet.
fight-outcome-in-turns = { $fight }: { $outcome } in { $turns }
character-share-earned = { $character }: { $share }% earned
count-turn =
    { $count ->
        [one] 1 turn
       *[other] { $count } turns
    }

## views/preview/log

everyone = Everyone
whose-log = Whose log
from-script-line-line = From { $script }, line { $line }
click-for-arithmetic = Click for the arithmetic
nothing-has-happened-yet-play = Nothing has happened yet. Play a card, or go on to the next turn.
start-of-battle = The start
turn-turn = Turn { $turn }

## views/preview

battle-log = Log
units-state = Units' state
console = Console

## views/preview/result

fell = fell
captured = captured
hp-of-most = { $hp } of { $most }
go-on = Go on
keep-as-expectation = Keep as an expectation
you-are-told-if-edit = You are told if an edit makes it end otherwise
save-replay = Save the replay
halted = Halted
outcome-after-turns = { $outcome } after { $turns }
close-result = Close the result
unit = Unit
hp-left = HP left
damage = Damage
healing = Healing
acted = Acted
idled = Idled

## views/preview/scene

damage-fire = −{ $damage } fire
amount-shield = +{ $amount } shield
dodged = dodged
no-harm = no harm
idles = idles
click-to-interact-with-it = Click to interact with it.
row-row-is-collapsed = Row { $row } is collapsed
damage-critical = −{ $damage } critical

## views/preview/timeline

timeline = Timeline
whole-battle-by-turn = The whole battle by turn, as it goes if nothing more is played. Click or drag to go there.
timeline-play = A play
death = A death
enemies-hp = Enemies' HP
allies-hp = Allies' HP

## views/preview/transport

pause = Pause
play = Play
previous-turn = Previous turn
next-turn = Next turn
skip-this-turns-animation = Skip this turn's animation
skip-to-end = Skip to the end
speed-speed = Speed ×{ $speed }
speed = Speed
hand-over = Hand over
simulated-player-plays-on-from = A simulated player plays on from here
take-back-all-plays = Take back all plays
seed = Seed
battle-ended-on-turn-turn = The battle ended on turn { $turn }

## views/preview/units

from-lowest-to-highest = From { $lowest } to { $highest }, and { $mean } on average.
damage-against-target = Damage against a target
attacker = Attacker
target = Target
pick-attacker-and-another-unit = Pick an attacker and another unit.
variable-name-is-value = The variable { $name } is { $value }.
timer-timer-runs-out-after = The timer { $timer } runs out after turn { $turn }.
gauge-gauge-zone-resonance-resonance = Gauge { $gauge } ({ $zone }), resonance { $resonance }

## views/drill/live

drill-keys = Hold J to charge. K parries, L aims, F fires, W A S D move, X dodges, Space jumps, U is the skill, R locks on, Q and E turn.
click-enemy-with-ring = Click an enemy with a ring
pile-count = Pile: { $count }
discards-count = Discards: { $count }
discards-are-shuffled = The discards are shuffled into the pile
you-aim-card-at-cell = You aim { $card } at { $cell }
you-draw-card = You draw { $card }
unit-sets-off-source = { $source } works for { $unit }
your-side = Your card
unit-is-not-enemy = { $unit } is not an enemy
unit-is-hidden = { $unit } is hidden
nobody-stands-on-cell = nobody stands on { $cell }
card-is-aimed-otherwise = the card is not played that way
id-has-no-level = “{ $id }” has no level { $level }: its highest is { $most }
level-of-nothing = the build of “{ $character }” has a level for a weapon or soul skill that it lacks
cant-change-first-weapon = “{ $character }” can't change its first weapon, since it lacks “Takes any weapon”
cant-be-carried-so = “{ $id }” is not a relic that can be carried there
choose-way = choose a way
option-taken = You have it.
option-unmet = The run lacks what it requires.
option-no-use = The party has no use for it.
option-too-costly = You can't pay for it.
item-not-for-sale = The shop no longer has { $item }.
option-costs = Costs { $cost }
option-needs = Only with { $needs }.
take = Take it
take-for = For { $member }
take-in-place-of = In place of { $member }
take-nothing = Take nothing
leave-shop = Leave the shop
shop-between-runs = The shop between runs
price-and-funds = { $cost }. You have { $have }.
buy = Buy
how-to-play = How to play
how-to-units = Units fight by themselves. The hourglass on each counts the turns until it acts, and arrows show whom it will hit. Tap one to read more.
how-to-cards = You move your side with cards: tap a card, then a ring. Each card has a cost, and you get more to spend every turn.
how-to-turns = When you are ready, tap Next turn. Beat every enemy, unless the fight shows another goal.
how-to-send = When you stop, tap the download arrow and send us the file. It holds your plays and how long they took, and nothing about you.
ask-start-again = Start again?
start-over = Give up and start again
starting-again-gives-up = You can't come back to what is under way. All that you have played stays in your file.
download-my-play = Download my play
send-file-to-designer = Please send { $file } to whoever gave you the link.
play-again = Play again
turn-of-limit = Turn { $turn } of { $limit }.
choose-up-to-most = Take up to { $most }. To swap one, first tap it to leave it behind.
build-weapon = Weapon
build-second-weapon = Second weapon
build-soul = Soul skill
start-playing = Play
