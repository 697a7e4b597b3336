"""The pages' words, on top of those in `grader.report.catalogues`."""

from grader.report.messages import Catalogue
from grader.web.catalogues import en, es, fr, it, pt

CATALOGUE: Catalogue = {
    "en": en.MESSAGES,
    "pt": pt.MESSAGES,
    "it": it.MESSAGES,
    "es": es.MESSAGES,
    "fr": fr.MESSAGES,
}
