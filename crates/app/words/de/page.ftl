page-language-name = Deutsch
page-title = 5 gegen 10: Dame
page-description = Dame mit Münzen und Internationale Dame. Spiel gegen den Computer oder zu zweit.
page-preview = Ein Damebrett mit goldenen Fünfern und petrolfarbenen Zehnern.
page-loading = Das Spiel lädt …
page-no-script = Dieses Spiel braucht JavaScript. Schalte es ein und lade die Seite neu.
page-stalled = Das Spiel ist noch nicht geladen. Prüfe deine Verbindung.
page-stalled-reload = Seite neu laden
page-stopped = Das Spiel hat angehalten
    .text = Etwas ist schiefgegangen. Lade neu, dann geht es beim letzten gespeicherten Zug weiter.
page-not-loaded = Das Spiel ließ sich nicht laden
    .text = Prüfe deine Verbindung und versuch es noch mal.
page-reload = Neu laden

page-cause-no-wasm = In diesem Browser ist WebAssembly ausgeschaltet.
page-cause-no-simd = Dieser Browser oder dieses Gerät ist zu alt: WebAssembly SIMD fehlt.
page-cause-refused = Der Server hat auf { $address } mit { $status } geantwortet.
page-cause-web-page = Der Server hat statt { $address } eine Webseite geschickt.
page-cause-cut-short = Diese Datei ist unvollständig: Es fehlt { $address }.

page-poster-versus = vs
page-poster-international = Internationale Dame
page-poster-unreachable = Das Spiel ließ sich nicht laden. Prüfe deine Verbindung und drück dann „Spielen“.
page-frame = Dame
page-tagline-english = Dame mit Münzen. Schlagen ist Pflicht.
page-tagline-international = Das große Brett mit fliegenden Damen.

page-command-unknown = Diesen Befehl kennt das Spiel nicht.
page-command-needs-text = Dieser Befehl braucht einen String.
page-command-needs-options = Dieser Befehl braucht ein Objekt, dessen Werte Strings oder Zahlen sind.
page-command-too-long = Der Text ist zu lang für diesen Befehl.
page-command-stopped = Das Spiel ließ sich nicht laden oder hat angehalten.
