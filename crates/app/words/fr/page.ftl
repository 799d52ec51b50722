page-language-name = Français
page-title = 5 contre 10 : jeu de dames
page-description = Le jeu de dames avec des pièces de monnaie, et le jeu de dames international. Jouez contre l’ordinateur ou un ami.
page-preview = Un damier avec des Cinq dorés et des Dix turquoise.
page-loading = Chargement du jeu…
page-no-script = Ce jeu a besoin de JavaScript. Activez-le, puis rechargez la page.
page-stalled = Le jeu n’est pas encore chargé. Vérifiez votre connexion.
page-stalled-reload = Recharger la page
page-stopped = Le jeu s’est arrêté
    .text = Une erreur s’est produite. Rechargez pour repartir de votre dernier coup enregistré.
page-not-loaded = Le jeu n’a pas pu se charger
    .text = Vérifiez votre connexion, puis réessayez.
page-reload = Recharger

page-cause-no-wasm = WebAssembly est désactivé dans ce navigateur.
page-cause-no-simd = Ce navigateur ou cet appareil est trop ancien pour WebAssembly SIMD.
page-cause-refused = Le serveur a répondu { $status } pour { $address }.
page-cause-web-page = Le serveur a envoyé une page web à la place de { $address }.
page-cause-cut-short = Ce fichier est incomplet : il lui manque { $address }.

page-poster-versus = vs
page-poster-international = Jeu de dames international
page-poster-unreachable = Le jeu n’a pas pu se charger. Vérifiez votre connexion, puis appuyez sur « Jouer ».
page-frame = Jeu de dames
page-tagline-english = Un jeu de dames en pièces de monnaie. Prise obligatoire.
page-tagline-international = Le grand damier, où la dame vole.

page-command-unknown = Le jeu ne connaît pas cette commande.
page-command-needs-text = Cette commande attend une chaîne de caractères.
page-command-needs-options = Cette commande attend un objet dont les valeurs sont des chaînes ou des nombres.
page-command-too-long = Le texte est trop long pour cette commande.
page-command-stopped = Le jeu n’a pas pu se charger, ou s’est arrêté.
