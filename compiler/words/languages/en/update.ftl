update-check = Check an update
update-check-about = See what shipping this content would do to players' saves and to mods. Start with the pack that they have now.
choose-shipped-pack = Choose the shipped pack
add-shipped-mod = Add a mod
add-players-save = Add a player's save
shipped-pack-name = Shipped: { $name }
leave-file-out = Leave this file out
update-breaks-nothing = Nobody loses anything by this update.
update-breaks-count = { $count ->
    [one] This update breaks 1 thing
   *[other] This update breaks { $count } things
}
update-and-more = … and { $count } more. halfgrid check-update lists them all.
opened-replay-of-changed-fight = The fight has changed since this replay was recorded, so it may go differently.
placements-were-reordered = its plays would go to other units: “{ $id }” was the { $unit } that is now “{ $now }”
plays-after-the-end = { $count ->
    [one] 1 play was not made, since the battle had ended.
   *[other] { $count } plays were not made, since the battle had ended.
}
