### Your progress, and its file.

do-progress = Your progress
do-save-progress = Save to a file
do-load-progress = Load from a file
progress-stars = Stars
progress-rating = Puzzle rating
progress-chain = Best chain
progress-streak = Days in a row
progress-rush = Best rush
progress-solved = Puzzles solved
progress-graph = Puzzle rating over time
progress-graph-heard = { $days ->
    [one] From { $first } to { $last } in { $days } day.
   *[other] From { $first } to { $last } in { $days } days.
}
progress-opponent = Opponent
progress-won = Won
progress-drawn = Drawn
progress-lost = Lost
progress-no-games = Your results against each opponent will show here.
progress-moving = To take your progress to another device, save it here and load the file there. Nothing there is lost.
progress-file-name = draughts-progress.json
progress-loaded = That progress has been added to yours.
progress-nothing-new = You already had everything in that file.
progress-too-large = That file is over { $most } MB, which is too large to be saved progress. Nothing has changed.
progress-other-kind = That is not a progress file. Look for one named { progress-file-name }. Nothing has changed.
progress-damaged = That progress file is damaged or cut short, so save it again. Nothing has changed.
progress-newer = That progress file is from a newer version of the game, so reload this page first. Nothing has changed.
progress-impossible = That progress file holds results that no game could give. Nothing has changed.
