### What shows before the game runs, or when it cannot. The build writes these into the page and its scripts.

# The language in its own words, for the picker.
page-language-name = English
page-title = 5 vs 10: draughts
page-description = Draughts with coins, and International draughts. Play the computer or a friend.
page-preview = A draughts board with gold Fives and teal Tens.
page-loading = Loading the game…
page-no-script = This game needs JavaScript. Turn it on, then reload the page.
page-stalled = The game has not loaded yet. Check your connection.
page-stalled-reload = Reload the page
page-stopped = The game has stopped
    .text = Something went wrong. Reload to go on from your last saved move.
page-not-loaded = The game could not load
    .text = Check your connection, then try again.
page-reload = Reload

page-cause-no-wasm = This browser has WebAssembly turned off.
page-cause-no-simd = This browser or device is too old: it lacks WebAssembly SIMD.
page-cause-refused = The server answered { $status } for { $address }.
page-cause-web-page = The server sent a web page in place of { $address }.
page-cause-cut-short = This file is cut short: it lacks { $address }.

## The embedded game's poster and frame.

page-poster-versus = vs
page-poster-international = International draughts
page-poster-unreachable = The game could not load. Check your connection, then press Play.
page-frame = Draughts
page-tagline-english = Draughts with coins. Every capture is forced.
page-tagline-international = The big board, with flying kings.

## Answers to a command that never reaches the game.

page-command-unknown = The game has no such command.
page-command-needs-text = This command needs a string.
page-command-needs-options = This command needs an object whose values are strings or numbers.
page-command-too-long = The text is too long for this command.
page-command-stopped = The game could not load, or has stopped.
