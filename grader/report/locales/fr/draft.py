"""The pages on which an exercise is written, in French."""

MESSAGES = {
    "draft.badge": "Brouillon",
    "draft.new": "Nouvel exercice",
    "draft.name": "Nom",
    "draft.kind": "Partir de",
    "draft.kind.blank": "Rien",
    "draft.kind.formula": "Quelques nombres",
    "draft.kind.list": "Une liste",
    "draft.kind.text": "Des lignes de texte",
    "draft.kind.matrix": "Une matrice",
    "draft.kind.commands": "Un menu de commandes",
    "draft.start": "Commencer",
    "draft.import": "Importer des exercices",
    "draft.import_hint": (
        "Déposez ou choisissez un fichier .cases, une archive ou une sauvegarde Moodle"
    ),
    "draft.import_button": "Importer",
    "draft.all_vpl": "Télécharger tous les fichiers VPL",
    "draft.unpublished": (
        "Ceci est un brouillon. Les étudiants n’en voient rien avant sa publication."
    ),
    "draft.elsewhere": "Ceci est l’exercice publié. Il a aussi un brouillon.",
    "draft.discard": "Abandonner",
    "draft.confirm_discard": "Tout ce qui n’est pas publié sera perdu.",
    "draft.review": "Relire et publier",
    "draft.publish": "Publier",
    "draft.reference": "Solution de référence",
    "draft.description": "Description de l’entrée",
    "draft.add_file": "Ajouter un fichier…",
    "draft.file_name": "Son chemin sous reference/",
    "draft.remove_file": "Supprimer ce fichier…",
    "draft.confirm_remove_file": "Supprimer du brouillon :",
    "draft.samples": "Échantillons",
    "draft.more_samples": "Autres échantillons",
    "draft.saving": "Enregistrement…",
    "draft.saved": "Enregistré",
    "draft.load_theirs": "Charger cette version",
    "draft.keep_mine": "Garder la mienne en brouillon",
    "draft.behind": "La référence ou la description a changé depuis la génération de ces cas.",
    "draft.outdated": "Périmé : l’exercice a changé depuis. Relancez.",
    "draft.vpl_is_published": "Ce sont ceux de l’exercice publié : publiez d’abord.",
    "draft.try": "Essayer un programme",
    "draft.program": "Un programme juste ou faux",
    "draft.try_button": "Essayer",
    "draft.exposed": "Ce programme réussit tous les cas, et échoue sur cette entrée :",
    "draft.add_input": "Ajouter cette entrée",
    "draft.moves": "Notes qui changeraient",
    "draft.no_moves": "Aucune note ne changerait.",
    "draft.before": "Maintenant",
    "draft.after": "Après publication",
    "draft.changes": "Modifications du dossier du cours",
    "draft.edited": (
        "Modifié dans le dossier du cours depuis le début du brouillon : {files}. Publier annule "
        "cela, comme indiqué ci-dessous."
    ),
    "draft.overwrite": "Écraser ces modifications",
}
