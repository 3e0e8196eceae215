## views/changes

changes = Changes
compare-with = Compare with
baseline-opened = As opened
baseline-saved = Last saved
baseline-commit = Last commit
baseline-pack = A pack…
choose-pack-to-compare = Choose a pack to compare with
cant-compare-why = That version can't be read: { $why }.
changes-will-be-listed = Nothing differs from that version. What you change is listed here, with what it does to each fight.
count-change =
    { $count ->
        [one] 1 change
       *[other] { $count } changes
    }
change-is-theirs = Theirs: it came from disk
take-back-change = Take back “{ $change }”
that-change-is-gone = That change is already gone.
nothing-has-changed = Nothing has changed.
copy-patch-notes = Copy as patch notes
copied-patch-notes = Copied the changes as Markdown.
the-rules = Rules
change-new = new { $noun }
change-removed = { $noun } removed
change-id-was = its id was { $from }
change-gained = added to { $list }: { $item }
change-lost = removed from { $list }: { $item }
change-reordered = { $list } reordered
change-joined = { $unit } added at { $cell }
change-joined-wave = { $unit } added to wave { $wave }
change-left = { $unit } removed from { $cell }
change-moved = { $unit } moved from { $from } to { $to }
change-relabelled = { $unit } has the id { $to }, not { $from }
before = Before
after = After
was-old = was { $old }
is-changed = changed
put-name-back-to-old = Put { $name } back to { $old }
see-what-changed = See what changed
what-it-did = What it did
wins-on-same-seeds = Wins before and after, on the same seeds
playing-before-and-after = Playing before and after…
finding-which-change = Finding which change did it…
changes-do-it-together = No one change is clearly the cause.
too-many-changes-to-try = Over { $most } changes reach it, so they were not tried one by one.
runs-lost-at-stage = Runs lost at stage { $stage } ({ $fights }): { $moved }
count-did-not-move = { $count } more, with no clear move
changes-reach-no-fight = These changes reach no fight that both versions have.
watch-name = Watch { $name } before and after
back-to-changes = Back to the changes
turn-of-both = Turn { $turn }
they-part-on-turn = { $name }, seed { $seed }: they part on turn { $turn }
version-ends-on-turn = { $title }: { $outcome } on turn { $turn }
expectations-that-fail = Expectations that fail
accept = Accept
accept-name = Accept the new result of { $name }
accept-new-results = Accept all new results
accept-about = Expect what happens now. A band moves to the new rate.
used-through-them-by = Through them, by
fights-that-it-reaches = It reaches
in-no-campaign = In no campaign
make-harder-one = Make a harder one
make-easier-one = Make an easier one
variant-about = A new fight that follows this one, with all enemies scaled.
name-harder = { $name } (harder)
name-easier = { $name } (easier)
enemies-here-have-share = In this fight, enemies have { $share }% of this HP and attack.
