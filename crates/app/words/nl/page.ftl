page-language-name = Nederlands
page-title = 5 tegen 10: dammen
page-description = Dammen met munten, en internationaal dammen. Speel tegen de computer of een vriend.
page-preview = Een dambord met gouden Vijven en blauwgroene Tienen.
page-loading = Het spel wordt geladen…
page-no-script = Dit spel heeft JavaScript nodig. Zet het aan en herlaad de pagina.
page-stalled = Het spel is nog niet geladen. Controleer je verbinding.
page-stalled-reload = Pagina herladen
page-stopped = Het spel is gestopt
    .text = Er ging iets mis. Herlaad om verder te gaan vanaf je laatst opgeslagen zet.
page-not-loaded = Het spel kon niet laden
    .text = Controleer je verbinding en probeer het opnieuw.
page-reload = Herladen

page-cause-no-wasm = In deze browser staat WebAssembly uit.
page-cause-no-simd = Deze browser of dit apparaat is te oud: WebAssembly SIMD ontbreekt.
page-cause-refused = De server antwoordde { $status } voor { $address }.
page-cause-web-page = De server stuurde een webpagina in plaats van { $address }.
page-cause-cut-short = Dit bestand is afgekapt: { $address } ontbreekt.

page-poster-versus = tegen
page-poster-international = Internationaal dammen
page-poster-unreachable = Het spel kon niet laden. Controleer je verbinding en druk op ‘Speel’.
page-frame = Dammen
page-tagline-english = Dammen met munten. Slaan is altijd verplicht.
page-tagline-international = Het grote bord, met vliegende dammen.

page-command-unknown = Het spel kent die opdracht niet.
page-command-needs-text = Deze opdracht heeft een string nodig.
page-command-needs-options = Deze opdracht heeft een object nodig met strings of getallen als waarden.
page-command-too-long = De tekst is te lang voor deze opdracht.
page-command-stopped = Het spel kon niet laden of is gestopt.
