"""The messages that are the same in every game."""

WORDING = {
    "whole": {
        "de": "„{0}“ muss eine ganze Zahl von {1} bis {2} sein.",
        "en": "“{0}” must be a whole number from {1} to {2}.",
    },
    "fraction": {
        "de": "„{0}“ muss eine ganze Zahl oder ein Bruch von {1} bis {2} sein.",
        "en": "“{0}” must be a whole number or an exact fraction from {1} to {2}.",
    },
    "stepped": {
        "de": "„{0}“ muss ein Vielfaches von {3} im Bereich von {1} bis {2} sein.",
        "en": "“{0}” must be a multiple of {3} from {1} to {2}.",
    },
    "roll": {
        "de": "„{0}“ muss ein Wurf wie 2W6+1 sein, mit Ergebnissen von {1} bis {2}.",
        "en": "“{0}” must be a roll such as 2d6+1, with results from {1} to {2}.",
    },
    "special": {
        "de": "„{0}“ muss im Bereich von {1} bis {2} liegen oder eines davon sein: {3}.",
        "en": "“{0}” must lie in the range {1} to {2}, or be one of these: {3}.",
    },
    "yes_no": {
        "de": "„{0}“ muss ja oder nein sein.",
        "en": "“{0}” must be yes or no.",
    },
    "member": {
        "de": "„{0}“ muss einer dieser Werte sein: {1}.",
        "en": "“{0}” must be one of these: {1}.",
    },
    "list": {
        "de": "„{0}“ muss eine Liste mit {1} bis {2} Einträgen sein.",
        "en": "“{0}” must be a list of {1} to {2} items.",
    },
    "record": {
        "de": "„{0}“ muss vom Typ {1} sein.",
        "en": "“{0}” must be of the type {1}.",
    },
    "unknown_field": {
        "de": "„{1}“ passt nicht zu „{0}“. Möglich ist je einmal: {2}.",
        "en": "“{1}” does not fit “{0}”. It may have each of these once: {2}.",
    },
    "missing_field": {
        "de": "In „{0}“ fehlt: {1}.",
        "en": "“{0}” lacks: {1}.",
    },
    "house_rules_clash": {
        "de": "Die Hausregeln „{0}“ und „{1}“ ändern beide „{2}“. Wähle eine davon.",
        "en": "The house rules “{0}” and “{1}” both change “{2}”. Choose one of them.",
    },
    "house_rules_unproved": {
        "de": "Diese Wahl von Hausregeln ist nicht als fehlerfrei bewiesen. "
        "Prüfe und baue sie mit: regelwerk build {0}",
        "en": "This choice of house rules is not proved to be sound. "
        "Check and build it with: regelwerk build {0}",
    },
    "contest_unfinished": {
        "de": "Nach {0} Runden ist noch nichts entschieden.",
        "en": "Nothing is decided after {0} rounds.",
    },
    "long_denominator": {
        "de": "Der Nenner eines Bruchs hat mehr als {0} Stellen. Runde zwischendurch.",
        "en": "The denominator of a fraction has more than {0} digits. Round along the way.",
    },
    "long_numerator": {
        "de": "Eine Zahl hat mehr als {0} Stellen. Begrenze sie zwischendurch.",
        "en": "A number has more than {0} digits. Limit it along the way.",
    },
    "endless_reroll": {
        "de": "Jede Seite dieses Würfels würde neu gewürfelt.",
        "en": "Every face of this die would be re-rolled.",
    },
    "too_few_dice": {
        "de": "Die Regel braucht mehr Würfe. Angegeben: {0}.",
        "en": "The rule needs more dice than the {0} given.",
    },
    "dice_left_over": {
        "de": "Es bleiben Würfe übrig. Angegeben: {1}, gebraucht: {0}.",
        "en": "Dice are left over: the rule used {0} of the {1} given.",
    },
    "impossible_draw": {
        "de": "„{0}“ kann hier nicht gezogen werden. Übrig ist: {1}.",
        "en": "“{0}” cannot be drawn here. What is left: {1}.",
    },
    "impossible_roll": {
        "de": "Dieser Würfel kann keine {0!r} zeigen. Seine Seiten: {1}.",
        "en": "This die cannot show {0!r}. Its faces: {1}.",
    },
}
