## The editor's review, suggestions and tuning

cancel = Cancel
party = Party
simulated-player = Simulated player
cannot-be-played = It can't be played: { $why }.
open-a-fight-first = Open a fight first.
tab-review = Review
tab-tune = Tune
work-searching = Trying changes…
work-reviewing = Reviewing…
target-label = Aim for
target-name = Wanted win rate

review-working = The simulated players are playing this fight…
review-watch = Watch
review-watch-name = Watch finding { $number }
review-turn = Turn
review-characters = Characters
review-characters-hint = The regular player's win rate with each in the party, and the points that they add. A faint figure is within chance.
review-swap = { $with } with them, and { $without } with someone else in their place
review-no-slots = Make an ally a slot, and each character is tried in its place.

reviews-empty = The verdict of each fight is listed here. There are no fights yet.
reviews-working = Reviewing { $fight }…
reviews-fight = Fight
reviews-verdict = Verdict
reviews-unplayable = Can't be played
reviews-standings-hint = What each adds to the regular player's win rate, in the mean of the fights that have slots.
reviews-points = Points
reviews-helps = Clearly helps in
reviews-hinders = Clearly hinders in

campaign-players = Cleared by each player
campaign-working = The three players are on their way…

suggest = Suggest
suggest-title = Find changes
suggest-hint = Looks for the smallest changes to this fight that give this win rate. No shared unit is changed.
suggest-working = Trying changes to this fight…
suggest-how = Point at one to see it on the board. Click to apply it.
suggest-dismiss = Put away
suggestion-name = Suggestion { $number }
suggestion-gone = That suggestion is no longer on offer.
suggestion-applied = Applied: { $mends }
step-apply-suggestion = Apply a suggestion

tune-purpose = Chart this fight's win rate against one number, and find the value that gives the rate that you aim for.
tune-nothing = Place a unit on the board, and its numbers can be tuned here.
tune-number = Number to tune
tune-own-figure = { $unit }: { $figure } in this fight
tune-shared = This number is { $unit }'s in every fight.
tune-start = Chart it
tune-start-with = Chart { $number }
tune-working = Trying values…
tune-found = { $value } wins { $rate }%
tune-stays = That is not clearly nearer than { $now }, so there is nothing to change.
tune-missed = No value gives { $target }%. The nearest, { $value }, wins { $rate }%
tune-apply = Change { $now } to { $value }
tune-suggest = Suggest other changes
tune-wanted = Aimed for
tune-now = Now
tune-rate = Win rate
tune-cliff-name = Cliff
comparing-builds = Comparing builds…
which-builds-are-too-good = Which builds are too good?
no-fight-has-slot = Builds are compared once a fight has a slot for the party.
points-added-to-win-rate = The points that each adds to the win rate, over { $battles } battles across { $fights } fights. A figure with no colour is within chance.
with-another-soul = With another soul skill
with-second-weapon = With a second weapon
levels-and-relics = Levels and relics
own-soul = its own
build-adds = { $name }: { $gain } ±{ $margin } points, from { $without }% to { $with }%
only-first-are-shown = Only the first { $count } rows and columns are shown.
