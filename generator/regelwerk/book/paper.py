"""The paper that a book is set for."""

from babel import Locale

from regelwerk.model.pack import Declarations, Paper

_LETTER_REGIONS = {"US", "CA", "MX", "PR", "PH", "CL", "CO", "VE", "CR", "GT", "PA", "SV", "NI"}


def usual_paper(declared: Declarations, language: str) -> Paper:
    """The pack's, else that of the language's region. Plain `en` names no region."""
    is_letter = Locale.parse(language).territory in _LETTER_REGIONS
    return declared.paper or ("letter" if is_letter else "a4")
