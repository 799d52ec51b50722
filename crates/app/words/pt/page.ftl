page-language-name = Português
page-title = 5 contra 10: jogo de damas
page-description = Damas com moedas e damas internacionais. Jogue contra o computador ou um amigo.
page-preview = Um tabuleiro de damas com moedas de 5 douradas e moedas de 10 turquesa.
page-loading = Carregando o jogo…
page-no-script = Este jogo precisa de JavaScript. Ative-o e recarregue a página.
page-stalled = O jogo ainda não carregou. Verifique a conexão.
page-stalled-reload = Recarregar a página
page-stopped = O jogo parou
    .text = Ocorreu um erro. Recarregue para continuar do seu último lance salvo.
page-not-loaded = O jogo não carregou
    .text = Verifique a conexão e tente de novo.
page-reload = Recarregar

page-cause-no-wasm = O WebAssembly está desativado neste navegador.
page-cause-no-simd = Este navegador ou dispositivo é antigo demais para o WebAssembly SIMD.
page-cause-refused = O servidor respondeu { $status } para { $address }.
page-cause-web-page = O servidor enviou uma página web no lugar de { $address }.
page-cause-cut-short = Este arquivo está incompleto: falta { $address }.

page-poster-versus = vs
page-poster-international = Damas internacionais
page-poster-unreachable = O jogo não carregou. Verifique a conexão e toque em Jogar.
page-frame = Jogo de damas
page-tagline-english = Damas com moedas. Capturar é obrigatório.
page-tagline-international = O tabuleiro grande, com damas voadoras.

page-command-unknown = O jogo não tem esse comando.
page-command-needs-text = Este comando precisa de uma string.
page-command-needs-options = Este comando precisa de um objeto cujos valores sejam strings ou números.
page-command-too-long = O texto é longo demais para este comando.
page-command-stopped = O jogo não carregou ou parou.
