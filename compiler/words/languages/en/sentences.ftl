## model/telling/definitions

each-turn-its-holder-deeds = each turn its holder { $deeds }
it-has-no-intent = It has no intent, so it only stands in the way.
wounds = wounds
fallen = the fallen
cards-won = cards won
for-cost-cost-ally-deeds = For { $cost } cost, an ally { $deeds }.
every-period-seconds-deeds = Every { $period } seconds, { $deeds }.
character-is-earned-by-goal = { $character } is earned by { $goal }.
it-costs-nothing = It costs nothing.
it-costs-price-currency = It costs { $price } { $currency }.
it-has-no-effect-yet = It has no effect yet.
allies-against-enemies-in-waves = { $allies } against { $enemies }, in { $waves } waves, on { $grid }×{ $grid }.
allies-against-enemies-on-grid = { $allies } against { $enemies }, on { $grid }×{ $grid }.
every-enemy-starts-with-buff = every enemy starts with { $buff }
every-ally-starts-with-buff = every ally starts with { $buff }
rests-rests =
    { $rests ->
        [one] 1 rest
       *[other] { $rests } rests
    }
fights-fights =
    { $fights ->
        [one] 1 fight
       *[other] { $fights } fights
    }
things-carry-over = { $things } carry over.
nothing-carries-over = Nothing carries over.
below-share-hp-deeds = At or below { $share }% HP, { $deeds }.
sentence-stacks-up-to-most = { $sentence } Stacks up to { $most } times.
for-whole-battle-effects = For the whole battle: { $effects }.
for-turns-turns-effects =
    { $turns ->
        [one] For 1 turn: { $effects }.
       *[other] For { $turns } turns: { $effects }.
    }
no-effect-yet = no effect yet
every-if-when-deeds = { $every }, if { $when }, { $deeds }.
sentence-with-no-target-deeds = { $sentence } With no target, { $deeds }.
sentence-otherwise-deeds = { $sentence } Otherwise, { $deeds }.

## model/telling/goals

buying-item = buying { $item }
opening-curses = opening { $curses }
opening-every-curse = opening every curse
clearing-run-with-curses = clearing a run with { $curses }
unlocking-character = unlocking { $character }
card-card = card { $card }
opens-curse = opens { $curse }
is-won-low-to-high = is won { $low } to { $high }% of the time
is-cleared-low-to-high = is cleared { $low } to { $high }% of the time
earns-unlock-in-runs = earns { $unlock } in { $low } to { $high } runs
ends-in-outcome = ends in { $outcome }
lasts-low-to-high-turns = lasts { $low } to { $high } turns
leaves-units-with-set-hp = leaves { $units } with a set HP
with-player-player = With the player “{ $player }”
with-seed-seed-and-plays = With seed { $seed } and { $plays }
how-fight-claims = { $how }, { $fight } { $claims }.
can-be-played = can be played
missed-win-rate = the player “{ $player }” wins { $rate }, and should win { $low } to { $high }%
missed-clear-rate = the player “{ $player }” clears { $rate }, and should clear { $low } to { $high }%
missed-runs = the median number of runs to the unlock is { $runs }, and should be { $low } to { $high }
missed-mean-turns = the mean number of turns is { $turns }, and should be { $low } to { $high }
missed-turns = the number of turns is { $turns }, and should be { $low } to { $high }
missed-outcome = it ends in { $outcome }, and should end in { $wanted }
missed-ending = it has not ended yet, and should have ended in { $wanted }
missed-hp = “{ $id }” has { $hp } HP, and should have { $wanted }
count-play =
    { $count ->
        [one] 1 play
       *[other] { $count } plays
    }
count-curse =
    { $count ->
        [one] 1 curse
       *[other] { $count } curses
    }
capturing-unit-count-times =
    { $count ->
        [one] capturing { $unit } once
       *[other] capturing { $unit } { $count } times
    }
defeating-unit-count-times =
    { $count ->
        [one] defeating { $unit } once
       *[other] defeating { $unit } { $count } times
    }

## model/telling/intentions

no-enemy-in-row-rows = no enemy in row { $rows }
it-acts-only-if-when = it acts only if { $when }
will-idle-on-turn-turn = Will idle on turn { $turn }: { $why }.
unit-for-damage = { $unit } for { $damage }
on-turn-turn-skill-hits = On turn { $turn }, { $skill } hits { $hits }.
on-turn-turn-it-uses = On turn { $turn }, it uses { $skill }.
on-turn-turn-it-uses-skill = On turn { $turn }, it uses { $skill } on { $targets }.

## model/telling/labels

yes = yes
no = no
no-number = no. { $number }
plural-of-noun = { $noun ->
        [currency] currencies
       *[other] { $noun }s
    }

## model/telling/problems

file-line-line = { $file }, line { $line }

## model/telling/scripts

allies = the allies
enemies = the enemies
tells-game-command = tells the game “{ $command }”
below-share-hp = Below { $share }% HP
when-it-is-created = When it is created
when-it-enters-battle = When it enters the battle
when-it-is-hurt = When it is hurt
when-it-falls = When it falls
when-player-interacts-with-it = When the player interacts with it
when-timer-of-its-runs = When a timer of its runs out
when-its-timer-timer-runs = When its timer “{ $timer }” runs out
when-it-acts = When it acts
when-it-uses-skill = When it uses { $skill }
when-if-condition = { $when }, if { $condition }
if-condition-deed = if { $condition }, { $deed }
gives-buff = gives { $buff }
takes-away-buff = takes away { $buff }
uses-intent = uses { $intent }
changes-to-intent = changes to { $intent }
hits-for-amount = hits for { $amount }
heals-by-amount = heals by { $amount }
shields-by-amount = shields by { $amount }
says-text = says “{ $text }”
does-nothing = does nothing
adds-value-to-name = adds { $value } to { $name }
sets-name-to-value = sets { $name } to { $value }
waits-seconds-s = waits { $seconds } s
runs-script = runs { $script }
runs-script-after-seconds-s = runs { $script } after { $seconds } s
sets-timer-name-to-seconds = sets the timer “{ $name }” to { $seconds } s
makes-side-fall = makes { $side } fall
makes-side-retreat = makes { $side } retreat
ends-battle-in-outcome = ends the battle in { $outcome }
brings-unit-to-side = brings { $unit } to { $side }
when-it-is-run = When it is run

## model/telling/steps

exactly-one-enemy = exactly one enemy is in its row
exactly-least-enemies = exactly { $least } enemies are in its row
least-to-most-enemies = { $least } to { $most } enemies are in its row
least-or-more-enemies = { $least } or more enemies are in its row
first-enemy = the first enemy
every-enemy = every enemy
first-depth-enemies = the first { $depth } enemies
first-in-its-row = { $first } in its row and in each beside it
first-in-each-row = { $first } in each row
first-enemy-in-its-row = the first enemy in its row and those around it
steps-first-in-its-row = { $first } in its row
lowest-hp-first = the lowest HP first
tag-first = a { $tag } first
frontmost-first = the frontmost first
damage-leaving-buff = { $damage }, leaving { $buff }
hits-whom-for-amount = hits { $whom } for { $amount }
heals-whom-by-amount = heals { $whom } by { $amount }
shields-whom-by-amount = shields { $whom } by { $amount }
swaps-places-with-another-ally = swaps places with another ally
pushes-back-whom = pushes back { $whom }
gains-amount-cost = gains { $amount } cost
its-next-intent = its next intent
captures-whom-at-hp-percent = captures { $whom } at { $hp_percent }% HP or less
runs-script-lines-on-whom = runs script lines on { $whom }
summons-name = summons { $name }
summons-count-name = summons { $count } × { $name }
lays-kind-zone-under-whom = lays a { $kind } zone under { $whom }
makes-whom-change-to-intent = makes { $whom } change to { $intent }
makes-whom-move-way = makes { $whom } move { $way }
moves-way = moves { $way }
gives-whom-buff = gives { $whom } { $buff }
up-to-distance-cells-way = up to { $distance } cells { $way }
any-way = any way
diagonally = diagonally
sideways = sideways
most-enemies-preferred-among =
    { $most ->
        [one] one enemy ({ $preferred }) among { $in_range }
       *[other] { $most } enemies ({ $preferred }) among { $in_range }
    }
formula-holds = { $formula }
first-then-second = { $first }, then { $second }
deed-for-turns-turns =
    { $turns ->
        [one] { $deed } for 1 turn
       *[other] { $deed } for { $turns } turns
    }
every-period-turns = every { $period } turns
every-turn = every turn

## model/telling/amounts

lowest-to-highest = { $lowest } to { $highest }

## model/telling/reasons

noun-id-has-error = the { $noun } “{ $id }” has an error
file-is-not-part = { $file } is not part of this project, so it can't be changed
file-cant-be-read = { $file } can't be read, so mend it first
id-cant-be-id-use = “{ $id }” can't be an id: use letters, digits, “_”, “-” and “.”
id-is-already-taken = “{ $id }” is already taken
reasons-there-is-no-noun-id = there is no { $noun } “{ $id }”
no-free-slot-has-size = no free slot has a size that “{ $id }” can stand at
party-has-members-characters = the party has { $members } characters, and there is room for { $room }
play-before-turn-turn = the play before turn { $turn } is refused: { $why }
unit-must-stay-in-columns = { $unit } must stay in the columns to deploy in
this-can-only-be-done = this can only be done before turn 1, and before any card
first-and-second-differ = { $first } and { $second } differ in size
unit-already-stands-in-row = { $unit } already stands in a row with the most enemies
this-card-cant-take-unit = this card can't take { $unit } to { $cell }
unit-is-in-way = { $unit } is in the way
unit-would-leave-its-grid = { $unit } would leave its grid
unit-is-rooted-and-cant = { $unit } is rooted and can't move
unit-is-stunned-and-cant = { $unit } is stunned and can't move
unit-has-not-arrived-yet = { $unit } has not arrived yet
unit-is-no-longer-standing = { $unit } is no longer standing
unit-is-not-ally = { $unit } is not an ally
no-unit-in-this-battle = no unit in this battle is called “{ $id }”
card-costs-cost-and-player = { $card } costs { $cost }, and the player has { $have }
card-has-been-played-this = { $card } has been played this turn
card-is-not-in-hand = { $card } is not in the hand
battle-is-over = the battle is over
no-target-is-in-range = no target is in range
it-is-afraid = it is afraid
it-is-calm = it is calm
its-condition-does-not-hold = its condition does not hold

## model/telling/teller

list-or = { $most } or { $last }
list-and = { $most } and { $last }

## model/telling/formulas

or = or
and = and
turn-query = Turn
roll-of-lowest-to-highest = a roll of { $lowest } to { $highest }
whoever-stands-there = whoever stands there
that-enemy = that enemy
all-allies = all allies
the-weakest-ally = the weakest ally
the-one-it-hit = the one that it hit
the-attacker = the attacker
lays-kind-zone-there = lays a { $kind } zone there
for-cost-at-enemy-deeds = For { $cost } cost, aimed at an enemy, it { $deeds }.
for-cost-at-ally-cell-deeds = For { $cost } cost, aimed at a cell of the allies, it { $deeds }.
for-cost-at-enemy-cell-deeds = For { $cost } cost, aimed at a cell of the enemies, it { $deeds }.
when-occasion-holder-deeds = When { $when }, its holder { $deeds }.
it-reacts = it reacts
relic-for-party = A relic for the whole party.
relic-for-member = A relic for one member.
damage-change = damage { $change }
sooner-by = a period that is { $turns } shorter
deeper-by = a reach that is { $count } deeper
it-also-deeds = it also { $deeds }
level-level-changes = Level { $level }: { $changes }.
and-so-on-to-level = And so on, to level { $highest }.
it-goes-through-in-turn = It goes round its intents: { $intents }.
its-next-intent-is-drawn = Its next intent is drawn: { $chances }.
coins = coins
amount-of-currency = { $amount } { $currency }
a-pick-from-offer = a pick from { $offer }
goods-weapon = { $name } as a second weapon
goods-soul = the soul { $name }
goods-level = a character's level
goods-weapon-level = a weapon's level
goods-second-weapon-level = a second weapon's level
goods-soul-level = a soul's level
goods-revive = the fallen revived
goods-heal = { $amount }% HP healed
goods-nothing = nothing
goods-for-cost = { $goods } for { $cost }
cost-in-hp = { $hp_cost }% of everyone's HP
option-only-with = { $words }, only with { $needs }
offer-one-or-none = The player takes one or none
offer-any = The player takes any number
offer-one = The player must take one
offer-drawn = { $rule } of { $shows } that are drawn from these: { $options }.
offer-whole = { $rule } of these: { $options }.
currency-lasts = The player keeps it from run to run.
currency-of-a-run = Each run starts with none of it.
build-level = level { $level }
build-weapon-level = weapon level { $level }
build-second-weapon-level = second weapon level { $level }
build-soul-level = soul level { $level }
