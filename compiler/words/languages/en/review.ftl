## The simulated players, as a sentence names them.

player-passive = a player who plays nothing
player-novice = the novice
player-regular = the regular player
player-expert = the expert
player-other = the { $policy } player

## Verdicts

verdict-won-without-playing = Won without playing
verdict-easy = Easy
verdict-test-of-skill = A test of skill
verdict-mostly-luck = Mostly luck
verdict-out-of-reach = Out of reach
verdict-or-else = { $verdict } (or, within sampling error: { $other })

found-won-without-playing = A player who plays no card wins { $passive }% of the time, so nothing is asked of them.
found-easy = Even the novice wins { $novice }% of the time.
found-test-of-skill = Playing well pays: the novice wins { $novice }% of the time, the regular player { $regular }% and the expert { $expert }%.
found-mostly-luck = Playing well makes little difference: the novice wins { $novice }% of the time, the regular player { $regular }% and the expert { $expert }%.
found-out-of-reach = Even the expert wins only { $expert }% of the time.
found-unsure = { $grounds } More battles could change this verdict.

## Findings. $share is a percentage of the player's losses.

found-lost-to-turn-limit = When { $player } loses, { $share }% of the time it is to the turn limit of { $turns }, with the enemies at { $left }% of their HP.
found-lost-to-deaths = When { $player } loses, { $share }% of the time it is because allies fall, typically by turn { $turn }.
found-lost-to-script = When { $player } loses, { $share }% of the time a script ends the battle, typically in turn { $turn }.
found-falls-first = { $ally } falls first in { $share }% of those losses, typically in turn { $turn }.
found-falls-first-to = { $ally } falls first in { $share }% of those losses, mostly to { $enemy } and typically in turn { $turn }.
found-needless-enemy = { $enemy } changes nothing: the regular player wins { $with }% of the time with it and { $without }% without, and both sides end with as much HP.
found-unplayed-card = The card { $card } is not worth playing here: the expert played it in { $played } of { $battles } battles.
found-unfired-block = The { $trigger } block at line { $line } of { $script } never fired in { $battles } battles.
found-cheap-win = There is a cheap win: allies who only wait in rows with no enemy win { $waiting }% of the time.
found-cheap-win-after = There is a cheap win: allies who first wait { $turns } turns in rows with no enemy win { $waiting }% of the time, against the usual { $regular }%.
found-trivial-with = { $character } makes it trivial: the regular player wins { $with }% of the time with them, and { $without }% with someone else in their place.
found-hopeless-with = { $character } makes it hopeless: the regular player wins { $with }% of the time with them, and { $without }% with someone else in their place.

hp-of-losses = HP by turn, in the battles that { $player } loses
hp-of-battles = HP by turn, in the battles of { $player }
hp-allies = Allies
hp-enemies = Enemies

strength-too-strong = too strong
strength-in-line = in line
strength-too-weak = too weak

players-are-models = These players are models, and have not been compared with people.

## Campaigns

campaign-in-line = No stage is out of line.
campaign-too-hard = Stage { $stage }, { $fight }, is out of line: { $player } wins it only { $won }% of the time, against { $others } in the fights beside it.
campaign-too-easy = Stage { $stage }, { $fight }, is out of line: { $player } wins it { $won }% of the time, against only { $others } in the fights beside it.
campaign-both-neighbours = { $before }% and { $after }%

## Suggestions

cell = column { $column }, row { $row }
zone-fire = fire zone
zone-heal = heal zone
zone-slow = slow zone
side-of-allies = the allies' side
side-of-enemies = the enemies' side

mend-move-enemy = Move { $enemy } to { $cell }.
mend-swap-enemies = Swap { $enemy } and { $other }.
mend-replace-enemy = Replace { $enemy } with { $unit }.
mend-add-enemy = Add { $unit } at { $cell }.
mend-remove-enemy = Remove { $enemy }.
mend-move-zone = Move the { $zone } from { $from } to { $cell }.
mend-add-zone = Add a { $zone } of { $amount } on { $side }, at { $cell }.
mend-remove-zone = Remove the { $zone } at { $cell }.
mend-replace-card = Replace the card { $card } with { $other }.
mend-add-card = Add the card { $card }.
mend-remove-card = Remove the card { $card }.

advice-on-target = It is won { $now }% of the time, which is near enough to { $target }% already.
advice-none = No change of up to three things gives { $target }%. { $tried } were tried.
advice-nearest = The nearest wins { $rate }%: { $mends }

tune-cliff = The win rate falls off a cliff: { $from } gives { $first }%, and { $to } gives { $second }%. A fight that is balanced there tips over with the next small change.
goal-survive =
    { $turns ->
        [one] survive 1 turn
       *[other] survive { $turns } turns
    }
goal-win-by = win by turn { $turn }
goal-protect = keep { $unit } alive
goal-defeat = defeat { $unit }
goal-capture = capture { $unit }
found-missed-goal = When { $player } loses, { $share }% of the time allies still stand, and it is the goal that is missed: to { $goal }. That is typically in turn { $turn }.
level-of-name = { $name }, level { $level }
best-soul-for-everyone = { $name } is the best soul for everyone, so there is nothing to choose.
best-weapon-for-everyone = { $name } is the best second weapon for everyone, so there is nothing to choose.
piece-changes-nothing = “{ $name }” changes nothing in these fights.
option-always-right = In { $offer }, { $option } is always right: it adds { $points } points of clear rate, in whatever state the party comes.
option-never-worth-it = In { $offer }, { $option } is never worth taking: it costs { $points } points of clear rate.
option-shunned = In { $offer }, { $option } is never worth taking: it is hardly ever picked, and adds nothing when it is.
options-in-line = No option is always right, and none is never worth taking.
runs-lost-on-arrival = At stage { $stage }, { $share }% of runs are already lost when they arrive. What decided them came earlier.
scale-strength = Stage { $stage }, { $fight }: enemies' HP and attack { $change }%
scale-attack = Stage { $stage }, { $fight }: enemies' attack { $change }%
scale-hp = Stage { $stage }, { $fight }: enemies' HP { $change }%
fights-are-shared = These change too, since they use those fights: { $others }.
mends-at-stage = Stage { $stage }, { $fight }: { $mends }
figure-missing = missing
people-count = People
won-first-try = Won at the first try
won-at-all = Won at all
people-quit = Quit here
column-novice = Novice
column-regular = Regular
column-expert = Expert
column-fitted = Fitted
median-seconds = Median seconds
harder-for-people = { $name } is harder for people: { $people } win at the first try, and the regular player { $regular }.
easier-for-people = { $name } is easier for people: { $people } win at the first try, and the regular player { $regular }.
at-first-try = Taken at the first try
then-won = Then won
then-cleared = Then cleared
lost-from-start = Battle { $battle } of { $file }: the expert would mostly have lost it too, from its start.
lost-to-dice = Battle { $battle } of { $file } was lost to the dice of turn { $turn }: after the same plays, the expert wins { $after } of { $tries }.
thrown-away = Battle { $battle } of { $file } was thrown away in turn { $turn }: the expert wins { $before } of { $tries } before its plays, and { $after } after them.
count-lost-to-deaths = { $count } with the party fallen
count-lost-to-limit = { $count } at the turn limit
count-lost-to-goal = { $count } by a missed goal
count-lost-to-script = { $count } by a script
first-tries-lost-ways = First tries that were lost: { $ways }.
column-stage = Stage
first-runs-reach = First runs that reach it
first-runs-lost = That are lost here
column-offer = Offer
column-option = Option
shown-to = Shown to
taken-by = Taken by
people-played-battles = People: { $people }. Battles that were played again and verified: { $battles }.
files-are-copies = Files that repeat another, and count once: { $count }.
file-is-damaged = { $file } is left out: { $why }.
set-aside-version = Set aside, since it was played on other content ({ $version }). Battles: { $battles }, runs: { $runs }, people: { $people }.
where-people-and-models-differ = Where people and the models differ
nowhere-clearly = Nowhere clearly, as far as this much play can tell.
people-and-models = People and models
ranges-count-people = Ranges are 95% intervals, and count people. The simulated players have the parties that people had.
player-like-testers = A player like the testers
too-little-to-fit = There is too little play to fit one. It takes { $fights } fights that { $people } people each have played to the end at their first try.
fight-left-out = Fight left out of the fit
fitted-misses-by = On a fight that was left out, it misses people's rate by { $fitted } points on average, and the regular player by { $regular }.
fitted-is-better = It is clearly the better guide.
fitted-is-worse = The regular player is clearly the better guide.
fitted-cant-tell = There is too little play to tell which is the better guide.
open-at-that-turn = Open at that turn
