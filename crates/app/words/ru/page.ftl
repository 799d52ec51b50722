page-language-name = Русский
page-title = 5 против 10: шашки
page-description = Шашки монетами и международные шашки. Играйте с компьютером или с другом.
page-preview = Шашечная доска с золотыми пятёрками и бирюзовыми десятками.
page-loading = Игра загружается…
page-no-script = Игре нужен JavaScript. Включите его и обновите страницу.
page-stalled = Игра ещё не загрузилась. Проверьте связь.
page-stalled-reload = Обновить страницу
page-stopped = Игра остановилась
    .text = Что-то пошло не так. Обновите страницу, чтобы продолжить с последнего сохранённого хода.
page-not-loaded = Игра не загрузилась
    .text = Проверьте связь и попробуйте ещё раз.
page-reload = Обновить

page-cause-no-wasm = В этом браузере выключен WebAssembly.
page-cause-no-simd = Этот браузер или устройство устарели: нет поддержки WebAssembly SIMD.
page-cause-refused = На запрос { $address } сервер ответил { $status }.
page-cause-web-page = Вместо { $address } сервер прислал веб-страницу.
page-cause-cut-short = Файл обрезан: в нём не хватает { $address }.

page-poster-versus = на
page-poster-international = Международные шашки
page-poster-unreachable = Игра не загрузилась. Проверьте связь и нажмите «Играть».
page-frame = Шашки
page-tagline-english = Шашки монетами. Бить обязательно.
page-tagline-international = Большая доска, дальнобойные дамки.

page-command-unknown = В игре нет такой команды.
page-command-needs-text = Этой команде нужна строка.
page-command-needs-options = Этой команде нужен объект, значения которого — строки или числа.
page-command-too-long = Текст слишком длинный для этой команды.
page-command-stopped = Игра не загрузилась или остановилась.
