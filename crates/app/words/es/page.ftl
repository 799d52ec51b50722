page-language-name = Español
page-title = 5 contra 10: damas
page-description = Damas con monedas y damas internacionales. Juega contra la máquina o con un amigo.
page-preview = Un tablero de damas con Cincos dorados y Dieces turquesa.
page-loading = Cargando el juego…
page-no-script = Este juego necesita JavaScript. Actívalo y recarga la página.
page-stalled = El juego aún no se ha cargado. Revisa tu conexión.
page-stalled-reload = Recargar la página
page-stopped = El juego se detuvo
    .text = Algo salió mal. Recarga para seguir desde tu última jugada guardada.
page-not-loaded = No se pudo cargar el juego
    .text = Revisa tu conexión e inténtalo de nuevo.
page-reload = Recargar

page-cause-no-wasm = Este navegador tiene WebAssembly desactivado.
page-cause-no-simd = Este navegador o dispositivo es demasiado antiguo: le falta WebAssembly SIMD.
page-cause-refused = El servidor respondió { $status } al pedir { $address }.
page-cause-web-page = El servidor envió una página web en lugar de { $address }.
page-cause-cut-short = Este archivo está incompleto: le falta { $address }.

page-poster-versus = vs
page-poster-international = Damas internacionales
page-poster-unreachable = No se pudo cargar el juego. Revisa tu conexión y pulsa Jugar.
page-frame = Damas
page-tagline-english = Damas con monedas. Comer es obligatorio.
page-tagline-international = El tablero grande, con damas voladoras.

page-command-unknown = El juego no tiene ese comando.
page-command-needs-text = Este comando necesita una cadena de texto.
page-command-needs-options = Este comando necesita un objeto cuyos valores sean cadenas de texto o números.
page-command-too-long = El texto es demasiado largo para este comando.
page-command-stopped = El juego no se pudo cargar o se detuvo.
